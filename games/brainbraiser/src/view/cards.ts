import { centreOf, itemAt, type Point, type Rect, rect } from '@retro/core';
import { cached, Surface } from '@retro/display';
import { portraits } from '../generated/portraits.ts';
import { otherPlayer, type Player } from '../rules/board.ts';
import { LEVELS, type Seat, type State } from '../rules/rules.ts';
import { drawPlate, drawWell, write } from './chrome.ts';
import { BLACK, NAVY, PALE, PLAYER_COLOURS, SLATE, STEEL, WHITE } from './colours.ts';
import { numeral } from './numerals.ts';
import { CARD_HEIGHT } from './play-layout.ts';

const MOODS = ['calm', 'glad', 'sad'] as const;
export type Mood = (typeof MOODS)[number];

/** A change of the lead by this much shows on the faces. */
const STIRRING_POINTS = 8;
const PORTRAIT_WIDTH = 76;

export function portraitOf(seat: Seat, player: Player, mood: Mood): Surface {
  const row = seat === 'human' ? player : 2 + LEVELS.indexOf(seat);
  return itemAt(portraits, row * MOODS.length + MOODS.indexOf(mood));
}

export function moodOf(state: State, previous: State | undefined, player: Player): Mood {
  const lead = ({ scores }: State): number => scores[player] - scores[otherPlayer(player)];
  const news = state.over ? lead(state) * STIRRING_POINTS : lead(state) - lead(previous ?? state);
  return news >= STIRRING_POINTS ? 'glad' : news <= -STIRRING_POINTS ? 'sad' : 'calm';
}

function scoreWell({ x, y, width }: Rect): Rect {
  return rect(x + PORTRAIT_WIDTH, y + 16, width - PORTRAIT_WIDTH - 4, 22);
}

export function scorePlace(card: Rect): Point {
  return centreOf(scoreWell(card));
}

export function scoreSprite(score: number, player: Player): Surface {
  const { bright, dark } = itemAt(PLAYER_COLOURS, player);
  return numeral(String(score), score < 1000, bright, dark);
}

/** A player's card, but for the score, which moves. */
export const cardSprite = cached(
  (width: number, player: Player, seat: Seat, name: string, side: string, mood: Mood, toMove: boolean): Surface => {
    const surface = new Surface(width, CARD_HEIGHT);
    const { bright, dark } = itemAt(PLAYER_COLOURS, player);
    const well = scoreWell(surface.bounds);
    drawPlate(surface, surface.bounds, toMove ? SLATE : NAVY, toMove ? bright : STEEL, toMove ? bright : BLACK);
    surface.fill(toMove ? bright : SLATE, rect(2, 1, width - 4, 12));
    surface.fill(dark, rect(2, 13, width - 4, 1));
    write(surface, name, width / 2, 3, { colour: toMove ? BLACK : bright });
    if (toMove) {
      write(surface, player === 0 ? '◀' : '▲', 10, 3, { colour: BLACK });
      write(surface, player === 0 ? '▶' : '▼', width - 10, 3, { colour: BLACK });
    }
    surface.draw(portraitOf(seat, player, mood), 3, 16);
    drawWell(surface, well);
    write(surface, side, centreOf(well).x, 41, { colour: toMove ? WHITE : PALE });
    return surface;
  },
  32,
);
