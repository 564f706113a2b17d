import { GAMES } from '../games/catalog.ts';
import { type AnyCommand, commandLink, didYouMean, mention, namesOf } from '../system/commands.ts';
import { type Entry, entryList, isNarrow, isShort, joined, padded, sideBySide, wrapped } from '../system/layout.ts';
import { FLAT_LOGO, panel } from '../system/panel.ts';
import type { Manual } from '../system/system.ts';
import { type Block, errorLine, inked, type Line, link, type Span } from '../system/text.ts';

const GROUP_WIDTH = 8;
const LABEL_WIDTH = 15;
const HEADING_WIDTH = 13;

/** Links that wrap between each other, never inside one. */
function linkRows(links: readonly Span[], width: number): Line[] {
  const rows: Span[][] = [];
  let used = width;
  for (const span of links) {
    if (used + span.text.length > width) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(span, { text: '  ' });
    used += span.text.length + 2;
  }
  return rows.map((row) => row.slice(0, -1));
}

export function linkRow(links: readonly Span[]): Block {
  return ({ columns }) => linkRows(links, columns);
}

export function gameEntries(): Entry[] {
  return GAMES.map(({ id, summary }) => ({ label: [link(`game -${id}`)], summary }));
}

export function homePage(apps: readonly AnyCommand[], basics: readonly AnyCommand[]): Block {
  const entry = (command: AnyCommand): Entry => ({ label: [commandLink(command)], summary: command.summary });
  const page = panel("UpUpOS's Home Page", (width, room) => {
    const rows = (entries: readonly Entry[]): Line[] =>
      entries.map(({ label, summary }) => joined(padded(label, LABEL_WIDTH + (width > 41 ? 3 : 1)), summary));
    const group = (title: string, entries: readonly Entry[]): Line[] =>
      isNarrow(room) ? rows(entries) : sideBySide([[inked('yellow', title)]], GROUP_WIDTH, rows(entries));
    const main = [...group('Apps', apps.map(entry)), '', ...group('Games', gameEntries())];
    return isNarrow(room) || isShort(room) ? main : [...main, '', ...group('Shell', basics.map(entry))];
  });
  return (room) => [
    ...(isNarrow(room) ? FLAT_LOGO.map((row) => padded(row, room.columns, 'centre')) : []),
    ...page(room),
  ];
}

export function manualPage(command: AnyCommand, { description, entries = [], examples = [] }: Manual): Block {
  return panel(`Manual: ${command.name}`, (width, room) => {
    const inner = isNarrow(room) ? width : width - HEADING_WIDTH;
    const section = (heading: string, lines: readonly Line[]): Line[] => {
      if (lines.length === 0) return [];
      const [title, text] = [[inked('yellow', heading)], lines.flatMap((line) => wrapped(line, inner))];
      return isNarrow(room) ? [title, ...text] : sideBySide([title], HEADING_WIDTH, text);
    };
    const synopsis = namesOf(command).flatMap((name, index) => [
      index > 0 ? ', or ' : '',
      commandLink({ ...command, name }),
      command.operands ? ` ${command.operands}` : '',
    ]);
    const sections = [
      section('NAME', [[inked('white', command.name), ` – ${command.summary}`]]),
      section('SYNOPSIS', [synopsis]),
      section('DESCRIPTION', [description]),
      entryList(entries, width),
      section(
        'EXAMPLE',
        linkRows(
          examples.map((example) => link(example)),
          inner,
        ),
      ),
    ].filter((lines) => lines.length > 0);
    const spaced = sections.flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
    return spaced.length + 3 <= room.rows ? spaced : sections.flat();
  });
}

export function notFoundPage(word: string, meant: string | undefined): Block {
  return panel('Not found', () => [
    errorLine(`No such entry: ${mention(word)}.`),
    ...(meant === undefined ? [] : ['', didYouMean(meant)]),
    '',
    [link('home'), ' shows what there is.'],
  ]);
}
