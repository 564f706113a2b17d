import { Random, range, SearchBudget } from '@retro/core';
import { expect, test } from 'vitest';
import { PROVEN, WIN } from '../../two-player/ai/scores.ts';
import { isOver, LINES, ownersOf, placeOf, pointAt, rowThrough, rules, turnIn, winnerOf } from '../rules/rules.ts';
import { cellAt, PatternBoard } from './board.ts';
import { GomokuEngine } from './engine.ts';
import { chooseMove, stonesIn } from './levels.ts';
import { originalMove } from './original.ts';
import { MAKES_FIVE, THREATS } from './patterns.ts';

const START = rules.start({ opponent: 'friend', colour: 'black' });
const engine = new GomokuEngine(15);

/** `x` is the side to move. The picture's corner is the point 4,4. */
function best(picture, nodes = 5000) {
  const stones = picture.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === '.' ? [] : { x: x + 4, y: y + 4, side: mark === 'x' ? 0 : 1 })),
  );
  const { move, score } = engine.bestMove(stones, 0, SearchBudget.ofNodes(nodes));
  return { move: `${move.x - 4},${move.y - 4}`, score };
}

test('it makes five before it blocks, and blocks before it attacks', () => {
  expect(best(['xx.xx', '.....', 'oo.oo']).move).toBe('2,0');
  expect(best(['.xxx.', '.....', 'oo.oo']).move).toBe('2,2');
});

test('it stops an open three', () => {
  expect(['0,0', '3,0', '5,0']).toContain(best(['.oo.o.', '......', 'x....x']).move);
});

test('it proves a fork of two threes', () => {
  expect(best(['.xx...o', 'x......', 'x......', '.......', '...o..o']).score).toBeGreaterThan(PROVEN);
});

test('the incremental board agrees with the rules, and with one that is set up afresh', () => {
  const random = new Random(1);
  const [board, fresh] = [new PatternBoard(15), new PatternBoard(15)];
  const summary = (of) =>
    [0, 1].map((side) => [
      of.evaluate(side),
      of.hash(side),
      range(THREATS)
        .slice(1)
        .map((threat) => of.count(side, threat)),
    ]);
  const stones = [];
  for (let step = 0; step < 300; step++) {
    const point = random.integer(0, 224);
    if (stones.includes(point)) {
      stones.pop();
      board.takeBack();
    } else board.place(cellAt(placeOf(point)), (stones.push(point) + 1) % 2);
    if (step % 10 !== 0) continue;
    while (fresh.stones > 0) fresh.takeBack();
    for (const stone of random.shuffled(stonesIn({ stones }))) fresh.place(cellAt(stone), stone.side);
    expect(summary(board)).toEqual(summary(fresh));
    const owners = ownersOf(stones);
    const free = range(225).filter((at) => owners[at] === undefined);
    expect(free.filter((at) => board.threatAt(cellAt(placeOf(at)), 0) === MAKES_FIVE)).toEqual(
      free.filter((at) => LINES.some((line) => rowThrough(owners, at, 0, line).length >= 5)),
    );
  }
});

test('a win that it announces is won', () => {
  for (let seed = 0; seed < 6; seed++) {
    const random = new Random(seed);
    let state = START;
    let announced: number | undefined;
    while (state.stones.length < 8)
      state = rules.step(state, pointAt({ x: random.integer(5, 10), y: random.integer(5, 10) })).state;
    while (!isOver(state)) {
      const { move, score } = engine.bestMove(stonesIn(state), turnIn(state), SearchBudget.ofNodes(1500));
      if (score > PROVEN && score <= WIN) announced ??= turnIn(state);
      state = rules.step(state, pointAt(move)).state;
    }
    expect(winnerOf(state)).toBe(announced);
  }
});

test('"UpUpOS 2021" follows the original’s values and order', () => {
  const after = (stones) => originalMove({ ...START, stones });
  expect(after([112])).toBe(96);
  // Its own two in a row (420) outweigh the player's (400); the player's three (2000) outweigh both.
  expect(after([112, 0, 113, 1, 200])).toBe(2);
  expect(after([112, 0, 113, 1, 114])).toBe(111);
  // The gap that would make six.
  expect(after([0, 100, 1, 140, 2, 180, 4, 220, 5])).toBe(3);
});

test.each([
  ['upupos', 'beginner'],
  ['medium', 'easy'],
  ['hard', 'upupos'],
])('%s beats %s, who begins', (strong, weak) => {
  let state = START;
  while (!isOver(state)) {
    const next = rules.step(
      state,
      chooseMove(state, turnIn(state) ? strong : weak, state.stones.length, () => 0),
    ).state;
    expect(next).not.toBe(state);
    state = next;
  }
  expect(winnerOf(state)).toBe(1);
});
