import { itemAt, Random, SearchBudget } from '@retro/core';
import {
  DraughtsEngine,
  endOf,
  formatMove,
  type Move,
  movesIn,
  perft,
  rules,
  type State,
  squaresOf,
} from '@retro/upupos-suite/games/draughts';
import { DraughtsPlayer } from 'rapid-draughts';
import {
  EnglishDraughts,
  EnglishDraughtsComputerFactory,
  EnglishDraughtsEngineFactory,
  type EnglishDraughtsGame,
} from 'rapid-draughts/english';
import { type Player, playMatch, timed } from '../duel.ts';
import { type Measurement, medianTime, milliseconds, type Suite } from '../suite.ts';

const THINKING_MILLISECONDS = 25;
const PEER_DEPTH = 7;
const OPENING_PLIES = 3;
/** An opening that gives a piece away is decided before the players begin. */
const FAIR_SCORE = 50;

type PeerEngine = EnglishDraughtsGame['engine'];

function peerPerft(engine: PeerEngine, depth: number): number {
  if (depth === 1) return engine.moves.length;
  let lines = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    lines += peerPerft(next, depth - 1);
  }
  return lines;
}

function measurePerft(quick: boolean): Measurement {
  const depth = quick ? 8 : 9;
  const lines = perft(depth, 'english');
  const own = medianTime(5, () => perft(depth, 'english'));
  const peer = medianTime(quick ? 1 : 3, () => peerPerft(EnglishDraughtsEngineFactory.setup(), depth));
  const rate = (time: number): string => `${Number((lines / time / 1000).toPrecision(3))} M positions/s`;
  return {
    work: `Perft ${depth}, English rules`,
    measured: `${rate(own)}, ${(peer / own).toFixed(0)}×`,
    peer: `rapid-draughts: ${rate(peer)}`,
    target: { text: '20×', met: peer / own >= 20 },
  };
}

/** The peer's bit for each square, read from the board that it shows. */
const PEER_BITS = new Map(
  Array.from({ length: 32 }, (_, bit) => {
    const { board } = EnglishDraughts.setup({ board: { dark: 2 ** bit, light: 0, king: 0 } });
    return [(board.find(({ piece }) => piece)?.position ?? 0) + 1, 2 ** bit];
  }),
);

function peerSet(set: number): number {
  return squaresOf(set).reduce((bits, square) => bits + (PEER_BITS.get(square) ?? 0), 0);
}

function peerPlayer(): Player<State> {
  const computer = EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: PEER_DEPTH });
  return async (state) => {
    const { black, white, kings, turn } = state.position;
    const game = EnglishDraughts.setup({
      player: turn === 0 ? DraughtsPlayer.DARK : DraughtsPlayer.LIGHT,
      board: { dark: peerSet(black), light: peerSet(white), king: peerSet(kings) },
    });
    const { origin, destination, captures } = await computer(game);
    const agrees = (move: Move): boolean =>
      move.route[0] === origin + 1 && captures.every((taken) => move.captured.includes(taken + 1));
    const moves = movesIn(state).filter(agrees);
    // The peer stops a king one jump short of the square that it started from.
    const move =
      moves.find((legal) => endOf(legal) === destination + 1) ?? moves.find(({ captured }) => captured.length > 3);
    if (!move) throw new Error(`the peer played ${origin + 1} to ${destination + 1}, which is illegal`);
    return rules.step(state, formatMove(move)).state;
  };
}

function fairOpenings(count: number): State[] {
  const judge = new DraughtsEngine('english');
  let states = [rules.start({ opponent: 'friend', colour: 'black', variant: 'english' })];
  for (let ply = 0; ply < OPENING_PLIES; ply++) {
    states = states.flatMap((state) => movesIn(state).map((move) => rules.step(state, formatMove(move)).state));
  }
  const isFair = ({ position }: State): boolean =>
    judge
      .scoreMoves(position, 6, SearchBudget.ofNodes(Infinity), [])
      .reduce((best, { score }) => Math.max(best, score), -Infinity) **
      2 <
    FAIR_SCORE ** 2;
  return new Random('openings').shuffled(states).filter(isFair).slice(0, count);
}

async function measureMatch(quick: boolean): Promise<Measurement> {
  const engine = new DraughtsEngine('english');
  const own = timed<State>((state) => {
    const budget = SearchBudget.ofTime(THINKING_MILLISECONDS, () => performance.now());
    const move = engine.bestMove(state.position, budget, state.earlier)?.move ?? itemAt(movesIn(state), 0);
    return rules.step(state, formatMove(move)).state;
  });
  const peer = timed(peerPlayer());
  const { share, summary } = await playMatch(fairOpenings(quick ? 2 : 20), own.player, peer.player, {
    turn: ({ position }) => position.turn,
    isOver: ({ ending }) => ending !== undefined,
    winner: ({ ending }) => ending?.winner,
  });
  return {
    work: `Match under English rules at ${THINKING_MILLISECONDS} ms a move`,
    measured: `${summary}; ${milliseconds(own.meanTime())} a move`,
    peer: `rapid-draughts at depth ${PEER_DEPTH}: ${milliseconds(peer.meanTime())} a move`,
    target: { text: '85% of the points', met: share >= 0.85 },
  };
}

const suite: Suite = async function* ({ quick }) {
  yield measurePerft(quick);
  yield await measureMatch(quick);
};

export default suite;
