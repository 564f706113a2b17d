import { Match, Random, range } from '@retro/core';
import { expect, test } from 'vitest';
import { dailyDeal, dealHands, referenceAnswer, roundDeal, streakDeal } from './dealing.ts';
import { allHands, sorted } from './hands.ts';
import { currentHand, rules } from './rules.ts';
import { solve } from './solver.ts';
import { judge } from './verdict.ts';

const round = () => new Match(rules, { hands: [[3, 3, 8, 8]], seconds: 60, streak: false });
const answer = (text, at) => ({ kind: 'answer', text, at });

test('a wrong answer can be followed by a right one while time remains', () => {
  const match = round();
  expect(match.play(answer('3+3+8+8', 1000))).toEqual(['wrong']);
  expect(match.play(answer('8/(3-8/3)', 59_999))).toEqual(['won']);
  expect(match.result).toBe('Great! You win the game!');
});

test('a right answer at the deadline loses, and so does waiting', () => {
  for (const input of [answer('8/(3-8/3)', 60_000), { kind: 'wait', at: 60_000 }]) {
    const match = round();
    expect(match.play({ kind: 'wait', at: 59_000 })).toEqual([]);
    match.play(input);
    expect(match.result).toBe('Sorry, you lost the game!');
  }
});

test('in a streak a solved hand adds 15 seconds, and a new hint or a false 0 takes 15 off', () => {
  const match = new Match(rules, {
    hands: [
      [1, 1, 1, 1],
      [1, 2, 3, 4],
      [6, 6, 6, 6],
    ],
    seconds: 90,
    streak: true,
  });
  const hint = { kind: 'hint', at: 2 };
  const deadlines = [answer('0', 1), answer('0', 2), answer('1+2+3+4', 2), hint, hint, hint, hint].map((input) => {
    match.play(input);
    return match.state.deadline / 1000;
  });
  expect(deadlines).toEqual([105, 90, 90, 75, 60, 45, 45]);
  expect(match.play(answer('0', 31_000))).toEqual(['lost']);
  expect(match.result).toBe('Streak over: 1 hand solved.');
});

test('the table deals all 495 hands, and its answers hold', () => {
  const dealt = dealHands(new Random(1), { highest: 9, solvableOnly: false }, 1000);
  expect(dealt.map((hand) => sorted(hand).join('')).sort()).toEqual(allHands(9).map((hand) => hand.join('')));
  expect(dealt.filter((hand) => judge(hand, referenceAnswer(hand) ?? '0').kind !== 'right')).toEqual([]);
});

test.each([
  [9, 404],
  [10, 566],
  [13, 1362],
])('solvable-only deals up to %i come from %i hands', (highest, count) => {
  expect(dealHands(new Random(1), { highest, solvableOnly: true }, 2000)).toHaveLength(count);
});

test('a day has one solvable hand, and the next day another', () => {
  expect(dailyDeal('2027-01-02')).toEqual(dailyDeal('2027-01-02'));
  expect(dailyDeal('2027-01-02')).not.toEqual(dailyDeal('2027-01-03'));
  expect(solve(dailyDeal('2027-01-02').hands[0])).not.toEqual([]);
});

test('random games end, never run past their deadline, and replay exactly', () => {
  for (const seed of range(Number(process.env.GAMES ?? 50))) {
    const random = new Random(seed);
    const deck = { highest: random.pick([9, 10, 13]), solvableOnly: false };
    const match = new Match(rules, seed % 2 ? streakDeal(seed, deck) : roundDeal(seed, deck, 60));
    for (let at = 0; !match.result; at += random.integer(0, 20_000)) {
      const hand = currentHand(match.state);
      const texts = ['0', hand.join('+'), '((', referenceAnswer(hand) ?? '0'];
      match.play(random.pick([{ kind: 'hint', at }, { kind: 'wait', at }, ...texts.map((text) => answer(text, at))]));
      expect(match.state.now).toBeLessThanOrEqual(match.state.deadline);
    }
    expect(Match.restore(rules, JSON.parse(JSON.stringify(match.recording))).state).toEqual(match.state);
  }
}, 600_000);
