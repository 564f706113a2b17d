import { InputError, type Seed, type Size } from '@retro/core';
import { counted } from '../../shared/rules/cells.ts';
import type { BoardGame } from '../../shared/rules/game.ts';
import type { Options } from '../../shared/rules/settings.ts';
import { type FieldSpec, mostMines, packLayout } from './field.ts';
import { Minelayer } from './generator.ts';
import { placeOf } from './hint.ts';
import {
  type Deal,
  type Event,
  type Input,
  isWon,
  MAX_HEIGHT,
  MAX_WIDTH,
  MIN_SIDE,
  rules,
  type State,
} from './rules.ts';

const SIZES: Readonly<Record<string, FieldSpec & { readonly name: string }>> = {
  classic: { name: 'Classic', width: 15, height: 15, count: 40 },
  beginner: { name: 'Beginner', width: 9, height: 9, count: 10 },
  intermediate: { name: 'Intermediate', width: 16, height: 16, count: 40 },
  expert: { name: 'Expert', width: 30, height: 16, count: 99 },
};

/** A move's three numbers, in the original's order. */
export function moveFields({ width, height }: Size) {
  return [
    { name: 'the row', prompt: 'input x (row): ', min: 1, max: height },
    { name: 'the column', prompt: 'input y (column): ', min: 1, max: width },
    { name: 'the action', prompt: 'input z (1 = open, 2 = flag): ', min: 1, max: 2 },
  ] as const;
}

export function moveOf(
  { width }: Size,
  [row, column, action]: readonly [number, number, number],
): readonly ['open' | 'flag', number] {
  return [action === 1 ? 'open' : 'flag', (row - 1) * width + column - 1];
}

/** The first move of a game. Takes a millisecond or two on the largest and densest board. */
export function laying(deal: Deal, first: number, seed: Seed): readonly ['lay', number, string] {
  return ['lay', first, packLayout(new Minelayer(deal, first).lay(seed, deal.guessFree))];
}

export function middleOf({ width, height }: Size): number {
  return (height >> 1) * width + (width >> 1);
}

function customSize({ width, height }: Options): Size {
  return { width: Number(width), height: Number(height) };
}

/** A day's challenge is laid and opened at once, so that it is the same for everyone. */
export function deal(options: Options, seed: Seed): Deal {
  const { width, height, count } = SIZES[options.size ?? ''] ?? {
    ...customSize(options),
    count: Number(options.mines),
  };
  const unlaid = { width, height, count, guessFree: options.guessing === 'never' };
  if (options.start !== 'opened') return unlaid;
  const [, first, layout] = laying(unlaid, middleOf(unlaid), seed);
  return { ...unlaid, laid: [first, layout] };
}

function describeEvent(event: Event, { deal, cells, last, lastOpened, flags }: State): string {
  const place = placeOf(deal, last);
  const left = `${counted(deal.count - flags, 'mine')} unflagged.`;
  return {
    opened: lastOpened === 1 ? `Opened a cell at ${place}: ${cells[last]}.` : `Opened ${lastOpened} cells.`,
    flagged: `Flag at ${place}. ${left}`,
    unflagged: `Flag taken from ${place}. ${left}`,
    exploded: 'That was a mine.',
    guarded: 'A flag guards that cell. Take it off first.',
    unready: 'A number opens its neighbours once it has exactly that many flags beside it.',
    notYet: 'Open a cell first. It is always safe.',
    alreadyOpen: 'That cell is open already.',
  }[event];
}

function sizeOf({ width, height, count }: FieldSpec): string {
  const standard = Object.entries(SIZES).find(
    ([, size]) => size.width === width && size.height === height && size.count === count,
  );
  return standard?.[0] ?? 'custom';
}

const isCustom = ({ size }: Options): boolean => size === 'custom';

export const game: BoardGame<Deal, State, Input, Event> = {
  id: 'mine',
  title: 'Mines',
  rules,
  timed: true,
  undoIsHelp: true,
  moveExample: '8 8 1',
  help: [
    {
      heading: 'Mines',
      paragraphs: [
        'Open every safe cell, or flag exactly the mines. A number tells how many of its eight neighbours are mines. The first cell is always safe, and unless you choose otherwise no board needs a guess.',
        'Opening a number that has all its flags opens the rest of its neighbours.',
      ],
    },
    {
      heading: 'Playing',
      paragraphs: [
        'A right click or a long press sets a flag, and the Flag button makes that the first action. On a small screen, Zoom enlarges the board: drag to move about.',
        'A hint rings the numbers that prove a cell, and says why. Ask again, and it makes the move.',
        'To type a move, give the row and the column, then 1 to open or 2 to flag: 8 8 1.',
      ],
    },
  ],
  settings: [
    {
      id: 'size',
      label: 'Board',
      initial: 'classic',
      choices: [
        ...Object.entries(SIZES).map(([value, { name, width, height, count }]) => ({
          value,
          label: name,
          note: `${width}×${height} with ${count} mines.`,
        })),
        { value: 'custom', label: 'Custom' },
      ],
    },
    { id: 'width', label: 'Width', initial: '20', min: MIN_SIDE, max: () => MAX_WIDTH, applies: isCustom },
    { id: 'height', label: 'Height', initial: '16', min: MIN_SIDE, max: () => MAX_HEIGHT, applies: isCustom },
    {
      id: 'mines',
      label: 'Mines',
      initial: '60',
      min: 1,
      max: (options) => mostMines(customSize(options)),
      applies: isCustom,
    },
    {
      id: 'guessing',
      label: 'Guessing',
      initial: 'never',
      choices: [
        { value: 'never', label: 'Never needed', note: 'Logic alone clears every board.' },
        { value: 'possible', label: 'May be needed', note: 'The mines fall at random.' },
      ],
    },
  ],
  daily: { size: 'classic', guessing: 'never', start: 'opened' },
  category(spec) {
    const { width, height, count, guessFree } = spec;
    return `${SIZES[sizeOf(spec)]?.name ?? `${width}×${height}, ${counted(count, 'mine')}`}${guessFree ? '' : ', random'}`;
  },
  optionsOf(spec) {
    const size = sizeOf(spec);
    const custom = { width: String(spec.width), height: String(spec.height), mines: String(spec.count) };
    return { size, guessing: spec.guessFree ? 'never' : 'possible', ...(size === 'custom' && custom) };
  },
  awaitsDeal: ({ layout }) => layout === '',
  dealOf: (state) => state.deal,
  formatDeal: ({ width, height, count, guessFree, laid = [] }) =>
    [`${width}x${height}${guessFree ? 'n' : 'r'}${count}`, ...laid].join('-'),
  parseDeal(text) {
    const [, width, height, kind, count, first, layout] = /^(\d+)x(\d+)([nr])(\d+)(?:-(\d+)-(.*))?$/.exec(text) ?? [];
    if (!kind) throw new InputError('the deal must begin like 15x15n40');
    const laid = layout === undefined ? {} : { laid: [Number(first), layout] };
    return { width: Number(width), height: Number(height), count: Number(count), guessFree: kind === 'n', ...laid };
  },
  outcome: (state) =>
    state.lost ? { kind: 'lost', heading: 'Boom!' } : isWon(state) ? { kind: 'won', heading: 'Cleared!' } : undefined,
  describe: (events, state) => events.map((event) => describeEvent(event, state)).join(' '),
  advice: ({ layout, safeLeft }) =>
    layout === ''
      ? 'Open any cell: the first is always safe.'
      : `A number counts the mines around it. ${counted(safeLeft, 'safe cell')} to go.`,
};
