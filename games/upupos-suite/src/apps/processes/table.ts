import { isNarrow, table } from '../../system/layout.ts';
import type { ProcessInfo } from '../../system/scheduler.ts';
import { type Block, type Colour, inked, type Line, link } from '../../system/text.ts';

const PROCESS_HEADINGS = ['ProcessID', 'Name', 'Priority', 'Running', 'Ticks', 'Work'];

export const NARROW_HEADINGS: readonly string[] = ['ID', 'Name', 'Pri', 'Run', 'Ticks'];

export function processCells({ id, name, priority, ticks, work }: ProcessInfo): string[] {
  return [String(id), name, String(priority), priority > 0 ? 'yes' : 'no', String(ticks), work];
}

function switchOf({ id, kind, priority }: ProcessInfo): Line {
  if (kind === 'system') return '';
  return [priority > 0 ? link('kill', `kill ${id}`) : link('start', `start ${id}`)];
}

export function processTable(processes: readonly ProcessInfo[], withSwitches = true): Block {
  return (room) => {
    const headings = isNarrow(room) ? NARROW_HEADINGS : PROCESS_HEADINGS;
    const rows = processes.map((process) => {
      const inks: Colour[] = process.priority > 0 ? ['grey', 'white', 'grey', 'lightGreen', 'white', 'grey'] : [];
      const cells = processCells(process).map((text, column) => [
        inked(inks[column] ?? (column === 3 ? 'lightRed' : 'darkGrey'), text),
      ]);
      return [...cells.slice(0, headings.length), withSwitches ? switchOf(process) : ''];
    });
    const flexible = isNarrow(room) ? 1 : 5;
    return table(
      { title: 'Process Manager', headings: [...headings, ''], rows, flexible, rightAligned: [0, 2, 4] },
      room,
    );
  };
}
