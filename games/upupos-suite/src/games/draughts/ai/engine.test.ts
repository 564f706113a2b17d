import { Random, SearchBudget } from '@retro/core';
import { expect, test } from 'vitest';
import { legalMoves } from '../rules/moves.ts';
import { formatMove, parseFen } from '../rules/notation.ts';
import { movesIn, rules } from '../rules/rules.ts';
import { placeOf, squaresOf, turnedRound } from '../rules/squares.ts';
import { Tree } from '../rules/tree.ts';
import { DraughtsAdviser } from './adviser.ts';
import { DraughtsEngine } from './engine.ts';
import { Evaluation } from './evaluation.ts';
import { chooseMove } from './levels.ts';
import { originalMove } from './original.ts';
import { WEIGHTS } from './weights.ts';

const start = (variant, fen?) => rules.start({ opponent: 'friend', colour: 'black', variant, fen });

function playOut(from, players) {
  let state = from;
  while (!state.ending) {
    const next = rules.step(state, players[state.position.turn](state)).state;
    expect(next).not.toBe(state);
    state = next;
  }
  return state;
}

function randomState(seed, plies) {
  const random = new Random(seed);
  let state = start('house');
  while (state.played.length < plies && !state.ending)
    state = rules.step(state, formatMove(random.pick(movesIn(state)))).state;
  return state;
}

test('it gives one man to take two', () => {
  const position = parseFen('W:W23,27,32:B1,14,16');
  expect(formatMove(new DraughtsEngine('english').bestMove(position, SearchBudget.ofNodes(5000)).move)).toBe('23-19');
});

test('it has no answer where there is no move, and a legal one with no time', () => {
  const engine = new DraughtsEngine('house');
  expect(engine.bestMove(parseFen('W:W5:B1,2'), SearchBudget.ofNodes(100))).toBeUndefined();
  expect(movesIn(start('house'))).toContainEqual(
    engine.bestMove(start('house').position, SearchBudget.ofNodes(1)).move,
  );
});

test.each(['B:WK32:BK1,K2', 'B:WK28,K32:BK1,K2,K3'])('told only the positions, it wins %s', (fen) => {
  const [attacker, defender] = [new DraughtsAdviser('english'), new DraughtsAdviser('english')];
  const by = (adviser, nodes) => (state) => formatMove(adviser.bestMove(state.position, SearchBudget.ofNodes(nodes)));
  expect(playOut(start('english', fen), [by(attacker, 40_000), by(defender, 3000)]).ending.winner).toBe(0);
});

test('the evaluation is the same for both colours', () => {
  const tree = new Tree('house');
  const evaluation = new Evaluation(tree, WEIGHTS.house);
  for (let seed = 0; seed < 60; seed++) {
    const { position } = randomState(seed, seed);
    const { black, white, kings, turn } = position;
    tree.load(position);
    tree.load({ black: turnedRound(white), white: turnedRound(black), kings: turnedRound(kings), turn: 1 - turn }, 1);
    expect(evaluation.at(1)).toBe(evaluation.at(0));
  }
});

test('"UpUpOS 2021" plays what seven plies of plain minimax on the original’s evaluation choose', () => {
  const position = parseFen('W:W18,K11,27:B1,K20,9');
  const worth = ({ black, white, kings }) =>
    squaresOf(white & ~kings).reduce((sum, square) => sum + 17 - placeOf(square).row, 0) +
    40 * squaresOf(white & kings).length -
    10 * squaresOf(black & ~kings).length -
    30 * squaresOf(black & kings).length;
  const minimax = (now, ply) => {
    const moves = legalMoves(now, 'house');
    if (moves.length === 0) return now.turn === 1 ? ply - 1000 : 1000 - ply;
    if (ply === 7) return worth(now);
    return Math[now.turn === 1 ? 'max' : 'min'](...moves.map(({ after }) => minimax(after, ply + 1)));
  };
  const moves = legalMoves(position, 'house');
  const scores = moves.map(({ after }) => minimax(after, 1));
  expect(new Set(scores).size).toBeGreaterThan(2);
  expect(originalMove(position, 'house')).toEqual(moves[scores.indexOf(Math.max(...scores))]);
});

test.each([
  ['medium', 'beginner'],
  ['hard', 'upupos'],
])('%s beats %s', (strong, weak) => {
  const by = (level) => (state) => chooseMove(state, level, state.played.length, () => 0);
  expect(playOut(start('house'), [by(weak), by(strong)]).ending.winner).toBe(1);
});
