import type { BoardDrawing, BoardView } from './picture.ts';

/** A view that draws its board anew only when something on it has changed, and so not for each second of the clock. */
export function keptWhileStill<State, Marks>(view: BoardView<State, Marks>): BoardView<State, Marks> {
  let last: { inputs: readonly unknown[]; drawing: BoardDrawing } | undefined;
  return {
    ...view,
    draw(table, moment) {
      const { marks, ...others } = moment;
      const inputs = [
        table.kind,
        table.size.width,
        table.size.height,
        ...Object.entries({ ...marks }).flat(),
        ...Object.values(others),
      ];
      const known = last?.inputs;
      if (!last || known?.length !== inputs.length || inputs.some((input, index) => input !== known[index]))
        last = { inputs, drawing: view.draw(table, moment) };
      return last.drawing;
    },
  };
}
