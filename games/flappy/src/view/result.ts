import type { Layout, Picture } from '@retro/cabinet/contract';
import { clamp, itemAt, rect } from '@retro/core';
import {
  cached,
  drawText,
  fillEllipse,
  fillRoundedRect,
  font8x8,
  paintSprite,
  Surface,
  TRANSPARENT,
} from '@retro/display';
import { medals } from '../generated/medals.ts';
import type { Mode } from '../rules/course.ts';
import { MEDAL_SCORES, MEDALS, medalFor, nextMedal } from '../rules/medals.ts';
import type { Ending, State } from '../rules/rules.ts';
import { crashSprites } from './bird.ts';
import { buttonSprites, drawPlate, inRows } from './buttons.ts';
import { INK } from './colours.ts';
import { centred, headline } from './lettering.ts';
import { stageFor } from './stage.ts';
import { worldFrame } from './world.ts';

/** Half a second, so that a flap that came too late does not start the next run. */
export const TICKS_TO_MENU = 35;
const SLIDE_TICKS = 16;

const CARD = { width: 188, height: 78 } as const;
/** From the top of the heading to the foot of the buttons. */
const FULL_HEIGHT = 174;

const HEADINGS: Readonly<Record<Ending, string>> = { obstacle: 'BONK!', top: 'TOO HIGH!', bottom: 'SPLASH!' };

export interface Outcome {
  readonly state: State;
  readonly best: number;
  readonly isRecord: boolean;
}

export interface ResultMoment extends Outcome {
  readonly layout: Layout;
  /** Ticks since the run ended. */
  readonly age: number;
  readonly calm: boolean;
  /** The control that flies again, if the device has one to name. */
  readonly againKey: string;
}

const firstMedal = itemAt(medals, 0);
const noMedal = paintSprite(firstMedal, (x, y) => (firstMedal.get(x, y) === TRANSPARENT ? TRANSPARENT : INK.navy));

function drawProgress(card: Surface, mode: Mode, score: number): void {
  const next = nextMedal(mode, score);
  const goal = next ? MEDAL_SCORES[mode][next] : score;
  const text = next ? `${next.toUpperCase()} AT ${goal}` : 'ALL MEDALS WON';
  const bar = rect(10, 56, CARD.width - 20, 14);
  fillRoundedRect(card, bar, INK.black, 3);
  card.fill(INK.teal, rect(bar.x + 2, bar.y + 2, ((bar.width - 4) * score) / goal, bar.height - 4));
  drawText(card, text, CARD.width / 2, bar.y + 3, {
    font: font8x8,
    colour: INK.white,
    align: 'centre',
    shadow: INK.black,
  });
}

const scoreCard = cached((mode: Mode, score: number, best: number): Surface => {
  const card = new Surface(CARD.width, CARD.height);
  drawPlate(card, card.bounds, [INK.slate, INK.navy, INK.steel]);
  const medal = medalFor(mode, score);
  fillEllipse(card, rect(10, 7, 52, 44), INK.slate);
  fillEllipse(card, rect(12, 9, 48, 40), INK.black);
  card.draw(medal ? itemAt(medals, MEDALS.indexOf(medal)) : noMedal, 23, 11);
  const right = CARD.width - 11;
  const style = { font: font8x8, colour: INK.grey, align: 'right' } as const;
  drawText(card, medal?.toUpperCase() ?? 'SCORE', right, 9, style);
  const digits = headline(String(score));
  card.draw(digits, right + 1 - digits.width, 20);
  drawText(card, `BEST ${best}`, right, 42, { ...style, colour: INK.pale });
  drawProgress(card, mode, score);
  return card;
}, 2);

export function drawResult(moment: ResultMoment, focus: string | undefined): Picture {
  const { state, best, isRecord, age, calm, againKey } = moment;
  const stage = stageFor(moment.layout);
  const centreX = stage.upright ? stage.width / 2 : Math.max(stage.width / 2, stage.birdX + 18 + CARD.width / 2);
  const left = centreX - CARD.width / 2;
  const top = stage.upright && stage.height > 280 ? 44 : (Math.min(stage.height, 200) - FULL_HEIGHT) / 2;
  const rows = [
    [{ id: 'again', text: 'FLY AGAIN', label: 'Fly this course again', note: againKey }],
    [{ id: 'new', text: 'NEW COURSE', label: 'New course' }],
    [
      { id: 'share', text: 'SHARE', label: 'Share' },
      { id: 'title', text: 'TITLE', label: 'Title screen' },
    ],
  ];
  const buttonsTop = stage.upright && stage.height > 280 ? 208 : top + 104;
  const targets = age >= TICKS_TO_MENU ? inRows(rows, left, buttonsTop, CARD.width) : [];
  const drop = calm ? 0 : 150 * clamp((TICKS_TO_MENU - age) / SLIDE_TICKS, 0, 1) ** 2;
  const overlay = [
    centred(headline(isRecord ? 'NEW BEST!' : HEADINGS[state.ending ?? 'obstacle']), centreX, top - drop),
    { surface: scoreCard(state.mode, state.score, best), x: left, y: top + 23 - drop },
    ...buttonSprites(targets, focus),
  ];
  const world = { stage, state, time: state.tick, calm };
  return { ...worldFrame(world, crashSprites(state, stage.birdX, age), overlay), targets };
}
