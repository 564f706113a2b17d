import type { ReplayMoment } from '@retro/cabinet/contract';
import { lerp } from '@retro/core';
import {
  cached,
  drawText,
  type Frame,
  font8x8,
  type Sprite,
  Surface,
  spriteCentredAt,
  textWidth,
} from '@retro/display';
import { distanceAt, fly, HOVERING } from '../rules/flight.ts';
import { medalFor } from '../rules/medals.ts';
import type { State } from '../rules/rules.ts';
import type { Ghost } from '../rules/runs.ts';
import { birdSurface, crashSprites, ghostSurface, hoveringSurface, puffSprites } from './bird.ts';
import { drawPlate } from './buttons.ts';
import { INK } from './colours.ts';
import { centred, coinOf, headline, label, numberSprites } from './lettering.ts';
import { type Stage, stageFor } from './stage.ts';
import { type World, worldFrame } from './world.ts';

/** Words over the course, before a run or while it waits to go on. */
export interface Prompt {
  readonly heading: string;
  readonly lines: readonly string[];
}

/** What a live run shows beyond a replay. */
export interface PlayMoment extends ReplayMoment<State> {
  readonly calm?: boolean;
  readonly ghost?: Ghost;
  readonly best?: number;
  /** A flap that no tick has taken yet. It shows at once. */
  readonly flapping?: boolean;
  readonly prompt?: Prompt;
  /** Counts wing beats before the run. */
  readonly beat?: number;
  /** News under the score. */
  readonly cheer?: string;
}

export function worldOf({ previous, state, blend, layout, calm }: PlayMoment): World {
  return { stage: stageFor(layout), state, time: lerp(previous.tick, state.tick, blend), calm };
}

export function flierSprites({ previous, state, blend, flapping, beat = 0 }: PlayMoment, { birdX }: Stage): Sprite[] {
  if (state.ending) return crashSprites(state, birdX, 0);
  if (state.tick === 0 && !flapping) return [spriteCentredAt(hoveringSurface(beat), birdX, HOVERING.y)];
  const posed = flapping ? fly(state.bird, true) : state.bird;
  return [
    ...puffSprites(posed, birdX),
    spriteCentredAt(birdSurface(posed), birdX, lerp(previous.bird.y, state.bird.y, blend)),
  ];
}

function ghostSprites({ ghost, blend }: PlayMoment, { stage, time }: World): Sprite[] {
  if (!ghost) return [];
  const behind = ghost.ended ? Math.max(0, distanceAt(time) - distanceAt(ghost.tick)) : 0;
  return [spriteCentredAt(ghostSurface(ghost.bird), stage.birdX - behind, lerp(ghost.previous.y, ghost.bird.y, blend))];
}

const bestSign = cached((best: number, beaten: boolean): Surface => {
  const lines = ['BEST', String(best)].map((line) => label(line, beaten ? INK.yellow : INK.pale));
  const sign = new Surface(Math.max(...lines.map(({ width }) => width)), 20);
  for (const [row, line] of lines.entries()) sign.draw(line, 0, 10 * row);
  return sign;
}, 4);

function scoreSprites({ state: { mode, score }, best, cheer }: PlayMoment, { width }: Stage): Sprite[] {
  const sprites = numberSprites(score, width / 2, 5);
  const medal = medalFor(mode, score);
  if (medal) sprites.push({ surface: coinOf(medal), x: width / 2 + 8 * String(score).length + 4, y: 8 });
  if (best) sprites.push({ surface: bestSign(best, score > best), x: 3, y: 4 });
  if (cheer) sprites.push(centred(label(cheer, INK.yellow), width / 2, 28));
  return sprites;
}

const signboard = cached((...lines: string[]): Surface => {
  const board = new Surface(Math.max(...lines.map((line) => textWidth(line))) + 18, 13 * lines.length + 11);
  drawPlate(board, board.bounds, [INK.slate, INK.navy, INK.steel]);
  for (const [row, line] of lines.entries()) {
    const colour = row === 0 ? INK.yellow : INK.pale;
    drawText(board, line, board.width / 2, 8 + 13 * row, { font: font8x8, colour, align: 'centre' });
  }
  return board;
}, 8);

function promptSprites({ heading, lines }: Prompt, { width }: Stage): Sprite[] {
  const board = lines.length > 0 ? [centred(signboard(...lines), width / 2, 128)] : [];
  return [centred(headline(heading), width / 2, 56), ...board];
}

export function drawPlay(moment: PlayMoment): Frame {
  const world = worldOf(moment);
  const { stage } = world;
  return worldFrame(
    world,
    [...ghostSprites(moment, world), ...flierSprites(moment, stage)],
    [...scoreSprites(moment, stage), ...(moment.prompt ? promptSprites(moment.prompt, stage) : [])],
  );
}
