import { lerp, Random, SearchBudget } from '@retro/core';
import { greedyMove } from '../ai/greedy.ts';
import { plainSearchMove } from '../ai/plain-search.ts';
import { Search } from '../ai/search.ts';
import { dealBoard, legalMoves, type Player, type Position } from '../rules/board.ts';
import { leaderOf, rules, type State } from '../rules/rules.ts';
import { Learner, randomWeights } from './learner.ts';

const SEARCH_DEPTH = 2;
/** How much of a position's target comes from later in the game rather than from the next position. */
const LAMBDA = 0.8;
const RANDOM_MOVE_CHANCE = 0.04;
/** A timeout changes the parity of two lines, which the network must have seen too. */
const TIMEOUT_CHANCE = 0.002;
const FIRST_RATE = 0.015;
const LAST_RATE = 0.001;
const MEMORY = 5000;

type Chooser = (position: Position) => number;

interface Turn {
  readonly position: Position;
  /** The move was made at random, so what followed says nothing about the position. */
  readonly strayed: boolean;
}

/** The network of one seat, as it plays and learns. */
class Pupil {
  private readonly search: Search;
  private readonly learner: Learner;
  /** Positions of one game are much alike, so they wait here and are learnt in random order. */
  private readonly memory: { position: Position; target: number }[] = [];

  constructor(
    weights: Float64Array,
    private readonly random: Random,
  ) {
    this.search = new Search(weights);
    this.learner = new Learner(weights);
  }

  readonly choose: Chooser = (position) => this.search.run(position, SearchBudget.ofNodes(Infinity), SEARCH_DEPTH).cell;

  /** Learns from a game by TD(λ). */
  study(turns: readonly Turn[], end: State, rate: number): void {
    const { memory, learner, random } = this;
    const winner = leaderOf(end);
    let later = winner === undefined ? 0.5 : Number(winner === end.player);
    for (const { position, strayed } of turns.toReversed()) {
      const lesson = { position, target: 1 - later };
      later = lerp(learner.estimate(position), lesson.target, strayed ? 0 : LAMBDA);
      if (strayed) continue;
      const place = memory.length < MEMORY ? memory.length : random.integer(0, MEMORY - 1);
      const due = memory[place] ?? lesson;
      memory[place] = lesson;
      learner.learn(due.position, due.target, rate);
    }
  }
}

function playGame(players: readonly [Chooser, Chooser], random: Random): { turns: Turn[]; end: State } {
  const turns: Turn[] = [];
  let state = rules.start({ board: dealBoard(random), seats: ['human', 'human'] });
  while (!state.over) {
    const chance = random.fraction();
    const strayed = chance < RANDOM_MOVE_CHANCE;
    const cell = strayed ? random.pick(legalMoves(state)) : players[state.player](state);
    turns.push({ position: state, strayed });
    state = rules.step(state, chance < TIMEOUT_CHANCE ? { timeout: cell } : { take: cell }).state;
  }
  return { turns, end: state };
}

/**
 * Trains the network of each seat from nothing. Against its equal, player 1 nearly always loses and learns only to delay
 * that, so part of the games are against simpler players, whose mistakes it learns to use.
 */
export function trainNetworks(games: number, seed: number): readonly Float64Array[] {
  const [start, random] = [new Random(seed), new Random(seed)];
  const weights = [randomWeights(start), randomWeights(start)] as const;
  const pupils = [new Pupil(weights[0], random), new Pupil(weights[1], random)] as const;
  const [rows, columns] = [pupils[0].choose, pupils[1].choose];
  const plain: Chooser = (position) => plainSearchMove(position, 2);
  const pairings: readonly (readonly [Chooser, Chooser])[] = [
    [rows, columns],
    [rows, greedyMove],
    [rows, greedyMove],
    [rows, plain],
    [rows, plain],
    [plain, columns],
  ];
  for (let game = 0; game < games; game++) {
    const players = random.pick(pairings);
    const { turns, end } = playGame(players, random);
    for (const seat of [0, 1] satisfies Player[]) {
      if (players[seat] === pupils[seat].choose)
        pupils[seat].study(turns, end, lerp(FIRST_RATE, LAST_RATE, game / games));
    }
  }
  return weights;
}
