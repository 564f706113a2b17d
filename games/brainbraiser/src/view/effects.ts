// What flies about after a move. Each effect is a function of the time since then.
import { centreOf, clamp, itemAt, lerp, type Point, range, rect } from '@retro/core';
import { cached, type Sprite, Surface, spriteCentredAt, textWidth } from '@retro/display';
import { otherPlayer, type Player } from '../rules/board.ts';
import { DEAD_END_BONUS, type Event, type State } from '../rules/rules.ts';
import { tileText, type Words } from '../words/index.ts';
import { cellArea, type Moment } from './board.ts';
import { scorePlace, scoreSprite } from './cards.ts';
import { drawPlate, write } from './chrome.ts';
import { BLACK, GREEN, PALE, PINK, PLAYER_COLOURS, PLUM, RED, TEAL, VIOLET, WHITE, WINE } from './colours.ts';
import { outlinedNumeral } from './numerals.ts';
import type { PlayLayout } from './play-layout.ts';

const DEAL_MILLISECONDS = 900;
const SPARK_MILLISECONDS = 400;
const DURATIONS: Readonly<Record<Event['type'], number>> = {
  number: 480,
  privilege: 700,
  timeout: 900,
  deadEnd: 1300,
  swap: 1000,
  flip: 900,
  taken: 0,
  offLine: 0,
};

const BANNER_PAINTS = {
  swap: [VIOLET, PINK, PLUM],
  flip: [GREEN, WHITE, TEAL],
  timeout: [RED, PINK, WINE],
  deadEnd: [RED, PINK, WINE],
} as const;

/** The events of a move are shown one after the other. */
function startOf(events: readonly Event[], index: number = events.length): number {
  return events.slice(0, index).reduce((total, { type }) => total + DURATIONS[type], 0);
}

export function durationOf({ state, previous }: Omit<Moment, 'age'>): number {
  return previous ? startOf(state.events) : DEAL_MILLISECONDS;
}

const eased = (progress: number): number => progress * progress * (3 - 2 * progress);

/** On the way from one place to another, bowed sideways by `bow` lines. */
function alongArc(surface: Surface, from: Point, to: Point, progress: number, bow: number): Sprite {
  const along = eased(progress);
  const heading = Math.atan2(2 * (to.y - from.y), to.x - from.x);
  const out = bow * Math.sin(Math.PI * along);
  const x = lerp(from.x, to.x, along) + 2 * out * Math.sin(heading);
  return spriteCentredAt(surface, x, lerp(from.y, to.y, along) - out * Math.cos(heading));
}

const bannerSprite = cached((text: string, kind: keyof typeof BANNER_PAINTS, height: number): Surface => {
  const [face, light, shade] = BANNER_PAINTS[kind];
  const surface = new Surface(textWidth(text, 4) + 48, height, BLACK);
  drawPlate(surface, rect(2, 1, surface.width - 4, height - 2), face, light, shade);
  write(surface, text, surface.width / 2, height / 2 - 8, { scale: 4, scaleY: 2, shadow: shade });
  return surface;
}, 24);

const sparkSprite = cached((colour: number, size: number): Surface => new Surface(2 * size, size, colour));

function sparks({ x, y }: Point, colour: number, progress: number): Sprite[] {
  const reach = 10 + 14 * Math.sqrt(progress);
  return range(progress < 1 ? 10 : 0).map((index) => {
    const angle = (index * Math.PI) / 5;
    const spark = sparkSprite(index % 2 ? colour : WHITE, progress < 0.6 ? 2 : 1);
    return spriteCentredAt(spark, x + 2 * reach * Math.cos(angle), y + reach * Math.sin(angle));
  });
}

/** The scores before the event at `index`. */
function scoresBefore(state: State, previous: State, index: number): readonly number[] {
  if (index === 0) return previous.scores;
  const last = otherPlayer(state.player);
  return state.scores.with(last, state.scores[last] - DEAD_END_BONUS);
}

/** Both scores, and whatever else is in the air. */
export function effectSprites({ state, previous, age }: Moment, layout: PlayLayout, words: Words): Sprite[] {
  const places = layout.cards.map(scorePlace);
  const resting = (scores: readonly number[]): Sprite[] =>
    places.map(({ x, y }, player) => spriteCentredAt(scoreSprite(itemAt(scores, player), player as Player), x, y));
  const index = state.events.findIndex((_, before) => age < startOf(state.events, before + 1));
  const event = state.events[index];
  if (!previous || !event) return resting(state.scores);

  const { type, player } = event;
  const elapsed = age - startOf(state.events, index);
  const progress = elapsed / DURATIONS[type];
  const scores = scoresBefore(state, previous, index);
  const cell = centreOf(cellArea(layout.board, state.cursor));
  const { bright, dark } = PLAYER_COLOURS[player];
  const sprites = type === 'timeout' ? [] : sparks(cell, bright, age / SPARK_MILLISECONDS);

  if (type in BANNER_PAINTS) {
    const kind = type as keyof typeof BANNER_PAINTS;
    const opening = clamp(Math.min(progress, 1 - progress) * 8, 0, 1);
    const { x, y } = centreOf(layout.board);
    // Keeps clear of the row in which the game goes on.
    const aside = cell.y > y ? -48 : 48;
    sprites.push(
      spriteCentredAt(bannerSprite(words.banners[kind], kind, 4 + 6 * Math.round(4 * opening)), x, y + aside),
    );
  }
  if (type === 'swap') {
    const flying = ([0, 1] as const).map((from) => {
      const colours = PLAYER_COLOURS[progress < 0.5 ? from : otherPlayer(from)];
      const surface = outlinedNumeral(String(scores[from]), true, colours.bright, colours.dark);
      return alongArc(surface, itemAt(places, from), itemAt(places, otherPlayer(from)), progress, 9);
    });
    return [...sprites, ...flying];
  }
  if (!('points' in event)) return [...resting(scores), ...sprites];
  const [ink, edge] = event.points < 0 ? [PINK, RED] : type === 'number' ? [WHITE, PALE] : [bright, dark];
  const from = type === 'timeout' ? centreOf(layout.meter) : cell;
  const points = outlinedNumeral(tileText(event.points), true, ink, edge);
  return [...resting(scores), ...sprites, alongArc(points, from, itemAt(places, player), progress, 14)];
}
