import * as v from 'valibot';
import { expect, test } from 'vitest';
import { dayOf, daySchema, streakLength } from './daily.ts';

test('a streak runs over a month end, stands until today is over, and breaks at a gap', () => {
  const days = ['2028-02-26', '2028-02-28', '2028-02-29', '2028-03-01'];
  expect(['2028-03-01', '2028-03-02', '2028-03-03'].map((today) => streakLength(days, today))).toEqual([3, 3, 0]);
});

test("a day is the player's own", () => {
  expect([dayOf(new Date(2027, 0, 2, 0, 1)), dayOf(new Date(2027, 0, 2, 23, 59))]).toEqual([
    '2027-01-02',
    '2027-01-02',
  ]);
});

test('only real dates are days', () => {
  expect(
    ['2027-02-28', '2027-02-29', '2027-13-01', '2027-1-2', 'today'].filter((text) => v.is(daySchema, text)),
  ).toEqual(['2027-02-28']);
});
