import { DESKTOP } from '@retro/cabinet/contract';
import { type Frame, flatten, Surface, scaled, spriteCentredAt } from '@retro/display';
import type { Arena } from '../rules/arena.ts';
import { DEFAULT_COLOURS } from '../rules/colours.ts';
import { rules } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';
import { BUTTON, inputOf } from '../rules/tank.ts';
import { FieldView } from './field.ts';
import { logoWord } from './logo.ts';

const { forward, left, right, fire } = BUTTON;

/** The picture is a close-up of the field's bottom left quarter. */
const ZOOM = 2;

// biome-ignore format: one part a line
const ARENA: Arena = {
  name: 'Poster',
  terrain: 'dirt',
  walls: [[175, 400, 225, 500], [0, 300, 25, 375], [375, 300, 450, 375]],
  starts: [{ x: 35, y: 560, heading: 0 }, { x: 440, y: 470, heading: 6 }],
};

/** Ticks, and what each player holds during them. */
const SCRIPT: readonly (readonly [ticks: number, first: number, second: number])[] = [
  [42, forward, forward],
  [1, right, forward],
  [16, forward, forward],
  [1, right, 0],
  [8, forward, 0],
  [1, 0, left],
  [1, right, 0],
  [8, 0, 0],
  [30, fire, 0],
  [90, fire, fire],
];

const TICKS_AFTER_THE_HIT = 10;

/** The hub's picture: a bank shot, played out by the rules. */
export function poster(): Frame {
  const deal = {
    arena: ARENA,
    difficulty: 'normal',
    firstTo: 1,
    colours: DEFAULT_COLOURS,
    opponent: 'human',
    seed: 0,
  } as const;
  const field = new FieldView(deal);
  let state: State = { ...rules.start(deal), tick: 0 };
  const draw = (): Frame => field.frame({ state, previous: state, blend: 0, layout: DESKTOP });
  for (const input of SCRIPT.flatMap(([ticks, ...buttons]) => new Array<number>(ticks).fill(inputOf(...buttons)))) {
    if (state.outcome && state.tick === state.outcome.tick + TICKS_AFTER_THE_HIT) break;
    state = rules.step(state, input).state;
    draw();
  }
  const frame = draw();
  const { width, height } = frame.background;
  const closeUp = new Surface(width / ZOOM, height / ZOOM);
  closeUp.draw(flatten(frame), 0, closeUp.height - height);
  const sprites = [spriteCentredAt(logoWord('TANK', 0.72), 228, 92), spriteCentredAt(logoWord('DUEL', 0.72), 572, 92)];
  return { ...frame, background: scaled(closeUp, ZOOM), sprites };
}
