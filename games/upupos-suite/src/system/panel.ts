import { isNarrow, rule, sideBySide, wrapped } from './layout.ts';
import { type Block, type Colour, inked, type Line, type Room } from './text.ts';

const BIG_UP = [
  '███   ███',
  '███   ███ ▄▄▄▄▄▄▄▄',
  '███   ███ ███▀▀▀███',
  '███   ███ ███   ███',
  '███▄▄▄███ ███▄▄▄███',
  ' ▀▀▀▀▀▀▀  ███▀▀▀▀▀',
  '          ███',
];

const SMALL_UP = ['██ ██       ', '██ ██ ██▀█▄ ', '▀█▄█▀ ██▄█▀ ', '      ██    '];
const SMALL_OS = ['▄█▀█▄ ▄█▀▀▀', '██ ██ ▀███▄', '▀█▄█▀ ▄▄▄█▀', ''];

const LOGO_WIDTH = 24;

function up(row: string, split: number, inks: readonly [Colour, Colour]): Line[number][] {
  return [inked(inks[0], row.slice(0, split)), inked(inks[1], row.slice(split))];
}

const WARM = ['yellow', 'brown'] as const;
const COOL = ['lightMagenta', 'magenta'] as const;

const TALL_LOGO: readonly Line[] = [WARM, COOL].flatMap((inks) => BIG_UP.map((row) => ['  ', ...up(row, 9, inks)]));

/** 35 columns wide. */
export const FLAT_LOGO: readonly Line[] = SMALL_UP.map((row, index) => [
  ...up(row, 5, WARM),
  ...up(row, 5, COOL),
  inked('white', (SMALL_OS[index] ?? '').padEnd(11)),
]);

/** The page that the system speaks on: text beside the logo, between two rules. A narrow terminal has only the text. */
export function panel(title: string, body: (width: number, room: Room) => readonly Line[]): Block {
  return (room) => {
    const width = Math.min(room.columns, 80);
    const textWidth = isNarrow(room) ? width : width - LOGO_WIDTH;
    const text = body(textWidth, room).flatMap((line) => wrapped(line, textWidth));
    const margin = (spare: number): string[] => new Array<string>(Math.max(0, spare >> 1)).fill('');
    const spare = text.length - TALL_LOGO.length;
    const inside = isNarrow(room)
      ? text
      : sideBySide([...margin(spare), ...TALL_LOGO], LOGO_WIDTH, [...margin(-spare), ...text]);
    // The rules and a prompt take three rows.
    const air = inside.length + 5 <= room.rows && !(isNarrow(room) && text.length > 10) ? [''] : [];
    return [rule(width, '═══', title), ...air, ...inside, ...air, rule(width, '═══')];
  };
}
