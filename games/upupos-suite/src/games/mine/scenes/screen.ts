import { atVolume, noise, parseSong, type Song, slide } from '@retro/audio';
import { freshSeed } from '@retro/cabinet';
import type { Point } from '@retro/core';
import { isDirection, type StandardAction } from '@retro/input';
import type { Action } from '../../actions.ts';
import { partsOf, readNumbers } from '../../shared/rules/typing.ts';
import { BoardScreen } from '../../shared/scenes/board-screen.ts';
import { SOUNDS } from '../../shared/scenes/sounds.ts';
import { opener } from '../../shared/scenes/visit.ts';
import { cellId, cellOf } from '../../shared/view/grid.ts';
import { keptWhileStill } from '../../shared/view/still-board.ts';
import { tableFor } from '../../shared/view/table.ts';
import { deal, game, laying, middleOf, moveFields, moveOf } from '../rules/game.ts';
import { type Hint, hintFor } from '../rules/hint.ts';
import { type Deal, type Event, type Input, isOpen, type State } from '../rules/rules.ts';
import { type Marks, view } from '../view/view.ts';
import { type FieldWindow, panned, spotOf, windowOn } from '../view/window.ts';

const EVENT_SOUNDS: Partial<Record<Event, Song>> = {
  opened: atVolume(parseSong('5:3'), 0.5),
  flagged: slide(500, 1000, 7, 0.5),
  unflagged: slide(900, 450, 7, 0.5),
  exploded: noise(2500, 90, 80),
};
const FLOOD = atVolume(parseSong("1 3 5 1' 3'", 3), 0.5);

/** A finger cannot hit smaller cells, so such a field zooms in at its first move. */
const SMALLEST_TOUCHED_CELL = 22;

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

class MinesScreen extends BoardScreen<Deal, State, Input, Event, Marks> {
  protected readonly view = keptWhileStill(view);
  override focus: string | undefined = cellId(middleOf(this.state.deal));
  private flagging = false;
  private zoomOn: Point | undefined;
  private shownHint: Hint | undefined;

  protected get marks(): Marks {
    return { flagging: this.flagging, flagKey: this.cornerLabel('second'), zoomOn: this.zoomOn, hint: this.shownHint };
  }

  private get window(): FieldWindow {
    const { layout } = this.cabinet;
    return windowOn(tableFor(layout, view.needs(this.state, layout)), this.state.deal, this.zoomOn);
  }

  override act(action: Action | StandardAction): boolean {
    // The field moves under the cursor, so that the cursor leaves it only at its true edge.
    const cell = cellOf(this.focus);
    if (isDirection(action) && cell !== undefined && this.zoomOn) {
      const { x, y } = spotOf(this.state.deal, this.window.turned, cell);
      this.zoomOn = { x: x + STEPS[action][0], y: y + STEPS[action][1] };
      this.cabinet.redraw();
    }
    return super.act(action);
  }

  override scroll(x: number, y: number): void {
    const { window, zoomOn } = this;
    if (zoomOn) this.zoomOn = panned(window, zoomOn, x / window.grid.cell, y / window.grid.cell);
  }

  protected choose(id: string, second: boolean): void {
    const cell = cellOf(id);
    if (cell !== undefined) {
      const opens = isOpen(this.state, cell) || this.flagging === second || (this.flagging && this.state.layout === '');
      const move = [opens ? 'open' : 'flag', cell] as const;
      // The second click of a double click is no mistake to complain of.
      if (this.canMove && game.rules.step(this.state, move).events[0] !== 'alreadyOpen') this.move(move);
      return;
    }
    this.cabinet.sound.play(SOUNDS.select);
    if (id === 'zoom')
      this.zoomTo(this.zoomOn ? undefined : this.state.layout ? this.state.last : middleOf(this.state.deal));
    else {
      this.flagging = id === 'flag';
      this.tell(this.flagging ? 'Choosing a cell now sets a flag.' : 'Choosing a cell now opens it.');
    }
  }

  /** The action may be left out: it is then to open. */
  protected enterMove(text: string): void {
    const { deal } = this.state;
    const parts = partsOf(text);
    const move = moveOf(deal, readNumbers(parts.length === 2 ? [...parts, '1'] : parts, moveFields(deal)));
    this.bringIntoView(move[1]);
    this.focus = cellId(move[1]);
    this.move(move);
  }

  protected hint(): void {
    if (this.state.layout === '') this.tell(game.advice(this.state), 'hint');
    else if (this.shownHint) this.play(this.shownHint.input);
    else {
      this.shownHint = hintFor(this.state);
      this.bringIntoView(this.shownHint.input[1]);
      this.giveHint(`${this.shownHint.text} Hint again does it.`);
    }
  }

  protected changed([event]: readonly Event[]): void {
    this.shownHint = undefined;
    if (this.sitting.outcome) this.zoomTo(undefined);
    if (!event) return;
    this.cabinet.sound.play(event === 'opened' && this.state.lastOpened > 8 ? FLOOD : (EVENT_SOUNDS[event] ?? []));
    if (event === 'exploded') this.shake(350, 0.008);
    if (event !== 'opened' && this.cabinet.devices.current === 'touch')
      navigator.vibrate?.(event === 'exploded' ? 120 : 15);
  }

  private move(move: readonly ['open' | 'flag', number]): void {
    const [kind, cell] = move;
    if (this.state.layout !== '' || kind === 'flag') {
      this.play(move);
      return;
    }
    const zooms = this.cabinet.devices.current === 'touch' && this.window.fittedCell < SMALLEST_TOUCHED_CELL;
    this.play(laying(this.state.deal, cell, freshSeed()));
    if (!zooms || this.sitting.outcome) return;
    this.zoomTo(cell);
    this.tell('Drag to move about the board. “Show all” zooms out.');
  }

  private zoomTo(cell: number | undefined): void {
    this.zoomOn = cell === undefined ? undefined : spotOf(this.state.deal, this.window.turned, cell);
  }

  private bringIntoView(cell: number): void {
    if (this.zoomOn) this.zoomTo(cell);
  }
}

export const open = opener({ game, deal, screen: (visit, sitting) => new MinesScreen(visit, sitting) });
