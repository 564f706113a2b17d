import { clamp, integerSchema, Random, type RandomState, type Rules } from '@retro/core';
import * as v from 'valibot';

const WIDTH = 320;
export const BASKET_Y = 180;
export const BASKET_REACH = 18;
const BASKET_SPEED = 3;

export interface Deal {
  readonly seed: number;
}

/** The way in which the basket moves during one tick. */
export type Input = -1 | 0 | 1;

export type Event = 'caught' | 'missed';

export interface State {
  readonly random: RandomState;
  readonly basket: number;
  readonly star: { readonly x: number; readonly y: number };
  readonly score: number;
  readonly lives: number;
}

function nextStar(random: Random): Pick<State, 'star' | 'random'> {
  return { star: { x: random.integer(20, WIDTH - 20), y: 0 }, random: random.state };
}

export const rules: Rules<Deal, State, Input, Event> = {
  name: 'template',
  version: 1,
  dealSchema: v.object({ seed: integerSchema(0, 2 ** 32) }),
  inputSchema: v.picklist([-1, 0, 1]),

  start: ({ seed }) => ({ basket: WIDTH / 2, score: 0, lives: 3, ...nextStar(new Random(seed)) }),

  step(state, input) {
    if (state.lives === 0) return { state, events: [] };
    const basket = clamp(state.basket + input * BASKET_SPEED, BASKET_REACH, WIDTH - BASKET_REACH);
    const star = { x: state.star.x, y: state.star.y + 2 + state.score / 8 };
    if (star.y < BASKET_Y) return { state: { ...state, basket, star }, events: [] };
    const next = { ...state, basket, ...nextStar(new Random(state.random)) };
    return Math.abs(star.x - basket) <= BASKET_REACH
      ? { state: { ...next, score: state.score + 1 }, events: ['caught'] }
      : { state: { ...next, lives: state.lives - 1 }, events: ['missed'] };
  },

  result: ({ lives, score }) => (lives === 0 ? `Game over. Score: ${score}` : undefined),
};
