import { integerSchema, type Rules, type Step } from '@retro/core';
import { forBoth, type Pair, type Player } from './arena.ts';
import { type Deal, dealSchema } from './deal.ts';
import { drive } from './driving.ts';
import { exchangeFire } from './gunfire.ts';
import { distance } from './headings.ts';
import {
  AFTERMATH,
  BLAST_LIFETIME,
  COUNTDOWN,
  COUNTDOWN_BEAT,
  type Event,
  type Hit,
  isDecided,
  isFinished,
  type State,
  TIME_LIMIT,
} from './state.ts';
import { buttonsOf, inputOf, operated, type Tank, tankAt, throttleOf } from './tank.ts';

function roundStart(deal: Deal, round: number, played: number, scores: Pair<number>): State {
  const tanks = forBoth((player) => tankAt(deal.arena.starts[player]));
  return { deal, round, played, tick: -COUNTDOWN, scores, tanks, shells: [], blasts: [], outcome: null };
}

function countDown(state: State): Step<State, Event> {
  const tick = state.tick + 1;
  const events: Event[] = tick === 0 ? ['go'] : state.tick % COUNTDOWN_BEAT === 0 ? ['count'] : [];
  return { state: { ...state, tick }, events };
}

function moveTanks({ deal, tanks }: State, input: number, tick: number): Pair<Tank> {
  const turned = forBoth((player) =>
    operated(tanks[player], tanks[player].wrecked ? 0 : buttonsOf(input, player), tick),
  );
  const throttles = forBoth((player) => throttleOf(turned[player].buttons));
  const places = drive(deal.arena.walls, turned, throttles);
  return forBoth((player) => {
    const [tank, place] = [turned[player], places[player]];
    return { ...tank, x: place.x, y: place.y, rolled: tank.rolled + throttles[player] * distance(tank, place) };
  });
}

function endRound(state: State, hits: readonly Hit[]): State {
  const isHit = (player: Player): boolean => hits.some(({ victim }) => victim === player);
  const winner = !isHit(0) ? 0 : !isHit(1) ? 1 : 'draw';
  return {
    ...state,
    scores: forBoth((player) => state.scores[player] + Number(player === winner)),
    tanks: forBoth((player) => ({ ...state.tanks[player], wrecked: isHit(player) })),
    outcome: { tick: state.tick, winner, hits, places: state.tanks },
  };
}

function endOnTime(state: State): State {
  const [first, second] = state.scores;
  const winner = first > second ? 0 : second > first ? 1 : 'draw';
  return { ...state, outcome: { tick: state.tick, winner, hits: [], places: state.tanks } };
}

/** What is said when a round ends. */
export function verdict(state: State): string | undefined {
  const { outcome, scores, deal } = state;
  if (!outcome) return undefined;
  const cause = outcome.hits.length === 0 ? 'Time is up. ' : '';
  const who = cause + (outcome.winner === 'draw' ? 'Draw' : `Player ${outcome.winner + 1} wins`);
  if (deal.firstTo === 1) return who;
  const what = outcome.winner === 'draw' ? '' : isDecided(state) ? ' the match' : ' the round';
  return `${who}${what}. Score: ${scores[0]} to ${scores[1]}`;
}

export const rules: Rules<Deal, State, number, Event> = {
  name: 'tankduel',
  version: 1,
  dealSchema,
  inputSchema: integerSchema(0, inputOf(31, 31)),

  start: (deal) => roundStart(deal, 1, 0, [0, 0]),

  step(state, input) {
    if (isFinished(state)) return { state, events: [] };
    if (state.tick < 0) return countDown(state);
    if (state.outcome && state.tick >= state.outcome.tick + AFTERMATH) {
      const played = state.played + COUNTDOWN + state.tick;
      return { state: roundStart(state.deal, state.round + 1, played, state.scores), events: [] };
    }
    const tick = state.tick + 1;
    const { tanks, shells, blasts, hits } = exchangeFire(state, moveTanks(state, input, tick), tick);
    const recent = state.blasts.filter((blast) => tick - blast.tick < BLAST_LIFETIME);
    const next = { ...state, tick, tanks, shells, blasts: [...recent, ...blasts] };
    const events = blasts.map(({ kind }) => kind);
    // Once a round is over, shells that still fly burst harmlessly.
    if (state.outcome) return { state: next, events };
    if (hits.length > 0) return { state: endRound(next, hits), events: [...events, 'hit'] };
    return { state: next.played + tick < TIME_LIMIT ? next : endOnTime(next), events };
  },

  result: (state) => (isDecided(state) ? verdict(state) : undefined),
};
