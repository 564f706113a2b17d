import type { Layout, Picture } from '@retro/cabinet/contract';
import { centreOf, itemAt, type Rect, rect } from '@retro/core';
import { confetti, type Sprite, spriteCentredAt } from '@retro/display';
import { referenceAnswer } from '../rules/dealing.ts';
import { formatTerm, prettified } from '../rules/notation.ts';
import { currentHand, rules, type State } from '../rules/rules.ts';
import { solve } from '../rules/solver.ts';
import { cardSprite } from './cards.ts';
import { COLOUR } from './colours.ts';
import { type Button, boxSprite, buttonSprite, cells, frameSize, onTable } from './furniture.ts';
import { gilded, lettering, paragraph, textAt } from './lettering.ts';
import { strip } from './strip.ts';

export interface ResultLook {
  readonly layout: Layout;
  readonly focus?: string;
  /** A line on the player's record. */
  readonly note?: string;
  /** From 0 to 1 while confetti falls. */
  readonly celebration?: number;
}

interface Places {
  readonly banner: Rect;
  readonly summary: Rect;
  readonly cards: Rect;
  readonly list: Rect;
  readonly buttons: readonly Rect[];
}

function placesFor(layout: Layout): Places {
  if (layout.kind === 'portrait') {
    const { height } = frameSize(layout);
    return {
      banner: rect(8, 38, 304, 68),
      summary: rect(8, 108, 304, 48),
      cards: rect(8, 162, 302, 88),
      list: rect(8, 262, 304, height - 366),
      buttons: [rect(9, height - 96, 302, 42), ...cells(rect(9, height - 46, 302, 36), 2, 1, 8)],
    };
  }
  if (layout.kind === 'landscape') {
    return {
      banner: rect(0, 34, 640, 34),
      summary: rect(10, 70, 312, 48),
      cards: rect(10, 120, 310, 88),
      list: rect(330, 72, 300, 138),
      buttons: cells(rect(10, 218, 620, 36), 3, 1, 8),
    };
  }
  return {
    banner: rect(0, 42, 640, 36),
    summary: rect(20, 80, 600, 36),
    cards: rect(140, 122, 360, 100),
    list: rect(66, 236, 508, 100),
    buttons: cells(rect(66, 348, 508, 36), 3, 1, 8),
  };
}

/** What follows the result: the player's own answer, or the reference answer. */
export function summaryOf(state: State): string {
  const reference = referenceAnswer(currentHand(state));
  if (reference === undefined)
    return state.outcome === 'won' ? 'Well spotted: this hand has no solution.' : 'This hand has no solution.';
  if (state.outcome === 'lost') return `Reference answer: ${prettified(reference)}`;
  const hints = state.hints === 0 ? '' : `, with ${state.hints === 1 ? 'a hint' : `${state.hints} hints`}`;
  return `Solved in ${(state.now / 1000).toFixed(1)} seconds${hints}.`;
}

export function solutionsOf(state: State): { heading: string; solutions: string[] } {
  const solutions = solve(currentHand(state)).map((term) => prettified(formatTerm(term)));
  const count = solutions.length;
  return {
    heading: count === 0 ? 'No way to make 24' : count === 1 ? 'The only solution' : `${count} distinct solutions`,
    solutions,
  };
}

function banner(state: State, area: Rect): Sprite[] {
  const text = rules.result(state) ?? '';
  const lines = text.length * 16 <= area.width ? [text] : text.split(/(?<=^Great!|^Sorry, you|:) /);
  const celebrated = state.outcome === 'won' || state.solved > 0;
  return lines.map((line, row) =>
    spriteCentredAt(
      celebrated ? gilded(line, 1) : lettering(line, COLOUR.salmon, 1),
      centreOf(area).x,
      area.y + 17 + 32 * row,
    ),
  );
}

function solutionList(state: State, area: Rect): Sprite[] {
  const { heading, solutions } = solutionsOf(state);
  const large = 32 * solutions.length <= area.height - 30;
  const columns = large ? 1 : Math.min(Math.floor(area.width / 124), Math.ceil(solutions.length / 3));
  const rows = Math.ceil(solutions.length / columns);
  const line = large ? 32 : 16;
  const top = area.y + 24 + Math.max(0, (area.height - 30 - rows * line) >> 1);
  return [
    boxSprite(area),
    textAt(heading, COLOUR.gold, centreOf(area).x, area.y + (rows === 0 ? (area.height >> 1) - 8 : 7), 0.5),
    ...solutions.map((solution, index) => {
      const surface = lettering(solution, COLOUR.cream, large ? 1 : 0);
      const x = area.x + ((Math.floor(index / rows) + 0.5) * area.width) / columns;
      return { surface, x: Math.round(x - surface.width / 2), y: top + line * (index % rows) };
    }),
  ];
}

export function drawResult(state: State, { layout, focus, note, celebration = 1 }: ResultLook): Picture {
  const size = frameSize(layout);
  const places = placesFor(layout);
  const buttons: Button[] = [
    { id: 'again', label: 'Play again', primary: true },
    { id: 'share', label: 'Share' },
    { id: 'title', label: 'Title screen' },
  ].map((button, index) => ({ ...button, area: itemAt(places.buttons, index) }));
  const sprites = [
    ...banner(state, places.banner),
    ...paragraph(note ? `${summaryOf(state)}\n${note}` : summaryOf(state), COLOUR.cream, places.summary),
    ...cells(places.cards, 4, 1, 8).map((area, index) =>
      cardSprite(itemAt(currentHand(state), index), index, area, 'plain'),
    ),
    ...solutionList(state, places.list),
    ...buttons.map((button) => buttonSprite(button, focus)),
    ...strip(state, state.now, size),
    ...confetti({ x: 0, y: 0, ...size }, celebration, [COLOUR.gold, COLOUR.sky, COLOUR.salmon, COLOUR.lime], 6, 5),
  ];
  return onTable(size, sprites, { targets: buttons });
}
