import { clamp, range, rect, type Size } from '@retro/core';
import { cached, type Frame, fillCircle, type Sprite, type Surface, spriteCentredAt } from '@retro/display';
import { PLAYERS, type Player } from '../rules/arena.ts';
import { REBOUNDS } from '../rules/deal.ts';
import { COUNTDOWN_BEAT, isDecided, type Outcome, type State } from '../rules/state.ts';
import { type FieldView, type Moment, timeOf } from './field.ts';
import { headline } from './lettering.ts';
import { capitalised, nameOf, reboundsText } from './names.ts';
import { orientationFor } from './orientation.ts';
import { INK, PAINT_RAMPS, shade, TRUE_SHADE } from './palette.ts';
import { labelledPlate, plate } from './widgets.ts';

/** In ticks. The verdict waits for the first flash of the explosion. */
const GO_TIME = 24;
const VERDICT_DELAY = 18;
const PIP_SPACING = 24;
const SCOREBOARD_HEIGHT = 34;

/** Each player's pips fill from the middle outwards. */
const scoreboard = cached((firstTo: number, first: number, second: number): Surface => {
  const half = firstTo * PIP_SPACING + 16;
  const sprite = plate(2 * half, SCOREBOARD_HEIGHT, 'panel').copy();
  sprite.fill(INK.steel, rect(half - 1, 7, 2, SCOREBOARD_HEIGHT - 14));
  for (const player of PLAYERS) {
    for (const pip of range(firstTo)) {
      const centre = { x: half + (2 * player - 1) * (18 + pip * PIP_SPACING), y: SCOREBOARD_HEIGHT / 2 };
      const isWon = pip < (player === 0 ? first : second);
      fillCircle(sprite, centre, isWon ? 10 : 7, isWon ? INK.white : INK.silver);
      fillCircle(sprite, centre, isWon ? 8 : 5, isWon ? shade(PAINT_RAMPS[player].body, TRUE_SHADE) : INK.night);
    }
  }
  return sprite;
});

export function caption(text: string, x: number, y: number): Sprite {
  return spriteCentredAt(labelledPlate(text, 16 * text.length + 28, 36, 'panel'), x, y);
}

export function verdictText(state: State, { winner }: Outcome): string {
  return winner === 'draw'
    ? 'DRAW'
    : `${nameOf(state.deal, winner).toUpperCase()} ${isDecided(state) ? 'WINS' : 'SCORES'}`;
}

/** How the deciding hit came about. */
export function shotText({ winner, hits: [hit] }: Outcome): string {
  if (!hit) return 'Time is up';
  if (winner === 'draw') return 'Both hit at once';
  const { owner, rebounds } = hit.shell;
  if (owner === hit.victim) return 'Own goal!';
  return rebounds === 0 ? 'Direct hit' : rebounds === 1 ? 'Bank shot!' : `Bank shot off ${rebounds} walls!`;
}

function nameTag(moment: Moment, player: Player, { width, height }: Size): Sprite {
  const { deal, tanks } = moment.state;
  const { x, y } = orientationFor(moment.layout).pose(tanks[player]);
  const text = player === 0 && deal.opponent !== 'human' ? 'YOU' : nameOf(deal, player).toUpperCase();
  const tag = labelledPlate(
    text,
    16 * text.length + 20,
    30,
    player === 0 || deal.opponent === 'human' ? 'focused' : 'quiet',
  );
  const left = clamp(x - tag.width / 2, 6, width - 6 - tag.width);
  return { surface: tag, x: left, y: y - 15 + (y < height / 2 - 10 ? 56 : -56) };
}

function roundText({ deal, round, scores }: State): string {
  if (deal.firstTo === 1) return 'One hit wins';
  if (round === 1) return `First to ${deal.firstTo}`;
  return Math.max(...scores) === deal.firstTo - 1
    ? `Match point: ${scores.join(' - ')}`
    : `Round ${round}: ${scores.join(' - ')}`;
}

function countdown(moment: Moment, size: Size): Sprite[] {
  const { deal, tick, tanks } = moment.state;
  const middle = size.width / 2;
  // Where the tanks start in the middle, the count stands above them.
  const isCrowded = tanks.map(orientationFor(moment.layout).pose).some(({ x, y }) => {
    return Math.abs(x - middle) < 230 && Math.abs(y - size.height / 2) < 150;
  });
  const top = isCrowded ? 76 : size.height / 2 - 44;
  if (tick >= 0) return [spriteCentredAt(headline('GO!', 8), middle, top)];
  const beatAge = (timeOf(moment) + 3 * COUNTDOWN_BEAT) % COUNTDOWN_BEAT;
  const count = String(Math.ceil(-tick / COUNTDOWN_BEAT));
  return [
    spriteCentredAt(headline(count, beatAge < 4 ? 11 : 9), middle, top),
    caption(roundText(moment.state), middle, top + 64),
    caption(`${capitalised(deal.difficulty)}: ${reboundsText(REBOUNDS[deal.difficulty])}`, middle, top + 102),
    ...PLAYERS.map((player) => nameTag(moment, player, size)),
  ];
}

/** Stands at the height that is furthest from both tanks. */
function verdictBanner({ state, layout }: Moment, outcome: Outcome, { width, height }: Size): Sprite[] {
  const heights = outcome.places.map((place) => orientationFor(layout).pose(place).y);
  const roomAt = (top: number): number => Math.min(...heights.map((y) => Math.abs(top + 36 - y)));
  const y = [70, height / 2 - 40, height - 130].reduce((best, top) => (roomAt(top) > roomAt(best) ? top : best));
  const score = state.deal.firstTo > 1 ? [caption(state.scores.join(' - '), width / 2, y + 84)] : [];
  return [
    spriteCentredAt(headline(verdictText(state, outcome), isDecided(state) ? 5 : 4), width / 2, y),
    caption(shotText(outcome), width / 2, y + 46),
    ...score,
  ];
}

/** The field, with the countdown, the score and the verdict. */
export function duelFrame(field: FieldView, moment: Moment): Frame {
  const { deal, tick, scores, outcome } = moment.state;
  const { size } = orientationFor(moment.layout);
  const decals =
    deal.firstTo > 1
      ? [spriteCentredAt(scoreboard(deal.firstTo, ...scores), size.width / 2, SCOREBOARD_HEIGHT / 2)]
      : [];
  const frame = field.frame(moment, decals);
  if (outcome && tick >= outcome.tick + VERDICT_DELAY) frame.sprites.push(...verdictBanner(moment, outcome, size));
  else if (tick < GO_TIME) frame.sprites.push(...countdown(moment, size));
  return frame;
}
