import { itemAt, type Point, Random, SearchBudget } from '@retro/core';
import {
  cellAt,
  GomokuEngine,
  isOver,
  MAKES_FIVE,
  originalMove,
  PatternBoard,
  pointAt,
  pointOf,
  rules,
  SIZE,
  type State,
  stonesIn,
  turnIn,
  winnerOf,
} from '@retro/upupos-suite/games/fivechess';
import { type Player, playMatch, timed } from '../duel.ts';
import { type Measurement, milliseconds, percentile, type Suite } from '../suite.ts';

const THINKING_MILLISECONDS = 100;
const PLAIN_PLIES = 4;
const FIVE = 1_000_000;
/** Freestyle favours the first player so much that most openings are decided before the players begin. */
const FAIR_SCORE = 120;
const JUDGING_NODES = 10_000;

const clock = (): number => performance.now();

/** Alpha-beta on the engine's own evaluation and move order, over every point within two of a stone. */
function plainPlayer(): Player<State> {
  const board = new PatternBoard(SIZE);
  const cells = board.allCells();
  const stonesNear = new Int32Array(32 * (SIZE + 5));
  const mark = (cell: number, change: number): void => {
    for (let row = 0; row < 5; row++) {
      for (let at = cell + 32 * row; at < cell + 32 * row + 5; at++) stonesNear[at] = itemAt(stonesNear, at) + change;
    }
  };
  const search = (side: 0 | 1, plies: number, alpha: number, beta: number): { score: number; cell: number } => {
    if (plies === 0) return { score: board.evaluate(side), cell: 0 };
    if (board.count(side, MAKES_FIVE) > 0) return { score: FIVE + plies, cell: board.find(side, MAKES_FIVE) };
    const moves = cells
      .filter((cell) => stonesNear[cell + 66] !== 0 && board.isEmpty(cell))
      .sort((first, second) => board.urgeAt(second, side) - board.urgeAt(first, side));
    let best = { score: moves.length === 0 ? 0 : -Infinity, cell: 0 };
    for (const cell of moves) {
      board.place(cell, side);
      mark(cell, 1);
      const score = -search(side === 0 ? 1 : 0, plies - 1, -beta, -Math.max(alpha, best.score)).score;
      mark(cell, -1);
      board.takeBack();
      if (score > best.score) best = { score, cell };
      if (score >= beta) break;
    }
    return best;
  };
  return (state) => {
    while (board.stones > 0) board.takeBack();
    stonesNear.fill(0);
    for (const stone of stonesIn(state)) {
      board.place(cellAt(stone), stone.side);
      mark(cellAt(stone), 1);
    }
    return rules.step(state, pointAt(pointOf(search(turnIn(state), PLAIN_PLIES, -Infinity, Infinity).cell))).state;
  };
}

/** Three to five random stones, close together, that a short search finds even. */
function fairOpenings(count: number): State[] {
  const [judge, random] = [new GomokuEngine(SIZE), new Random('openings')];
  const openings: State[] = [];
  while (openings.length < count) {
    const centre = { x: random.integer(4, SIZE - 5), y: random.integer(4, SIZE - 5) };
    const near = (): Point => ({ x: centre.x + random.integer(-3, 3), y: centre.y + random.integer(-3, 3) });
    let state = rules.start({ opponent: 'friend', colour: 'black' });
    for (const stones = random.integer(3, 5); state.stones.length < stones; )
      state = rules.step(state, pointAt(near())).state;
    const verdict = judge.bestMove(stonesIn(state), turnIn(state), SearchBudget.ofNodes(JUDGING_NODES));
    if (verdict && Math.abs(verdict.score) < FAIR_SCORE) openings.push(state);
  }
  return openings;
}

async function measureMatch(
  openings: readonly State[],
  name: string,
  rival: Player<State>,
  wanted: number,
): Promise<Measurement> {
  const engine = new GomokuEngine(SIZE);
  const own = timed<State>((state) => {
    const verdict = engine.bestMove(stonesIn(state), turnIn(state), SearchBudget.ofTime(THINKING_MILLISECONDS, clock));
    return verdict ? rules.step(state, pointAt(verdict.move)).state : state;
  });
  const peer = timed(rival);
  const { share, summary } = await playMatch(openings, own.player, peer.player, {
    turn: turnIn,
    isOver,
    winner: winnerOf,
  });
  return {
    work: `Match at ${THINKING_MILLISECONDS} ms a move`,
    measured: `${summary}; ${milliseconds(own.meanTime())} a move`,
    peer: `${name}: ${milliseconds(peer.meanTime())} a move`,
    target: { text: `${wanted}% of the points`, met: 100 * share >= wanted },
  };
}

function measureDepth(openings: readonly State[], time: number): Measurement {
  const engine = new GomokuEngine(SIZE);
  let [nodes, spent] = [0, 0];
  const depths = openings.map((state) => {
    const budget = SearchBudget.ofTime(time, clock);
    const depth = engine.bestMove(stonesIn(state), turnIn(state), budget)?.depth ?? 0;
    nodes += budget.nodes;
    spent += budget.used * time;
    return depth;
  });
  return {
    work: `Search of an opening for ${time} ms`,
    measured: `median depth ${percentile(depths, 0.5)}, ${Math.round(nodes / spent)} k positions/s`,
  };
}

const suite: Suite = async function* ({ quick }) {
  const openings = fairOpenings(quick ? 3 : 25);
  yield await measureMatch(
    openings,
    'the original’s rule',
    (state) => rules.step(state, originalMove(state)).state,
    100,
  );
  yield await measureMatch(openings, `plain alpha-beta, ${PLAIN_PLIES} plies`, plainPlayer(), 90);
  yield measureDepth(openings, 270);
};

export default suite;
