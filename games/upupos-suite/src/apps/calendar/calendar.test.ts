import fc from 'fast-check';
import { expect, test } from 'vitest';
import { session } from '../../shell/shell.testing.ts';
import { daysIn, weekdayOf } from './dates.ts';

const months = (output) => output.match(/(?<=┌─ )\d+\/\d+/g);

test('it starts today, and each flag moves the current month', async () => {
  const flags = ['', '-pre', '-y 2016', '-next', '-m 2018/10', '-next-y', '-pre-y', '-d 2019-12-25', '', '-today'];
  expect(months(await session(flags.map((flag) => `cal ${flag}`))).join(' ')).toBe(
    '2027/1 2026/12 2016/1 2016/2 2018/10 2019/10 2018/10 2019/12 2019/12 2027/1',
  );
});

test('-d gives the weekday, the day of the year and the festival', async () => {
  expect(await session(['cal -d 2019/12/25'])).toContain(
    '2019/12/25 is a Wednesday, day 359 of the year. It is Christmas Day.',
  );
});

test('a year has fourteen festivals', async () => {
  const output = await session(['cal -y 2020', ...Array(11).fill('cal -next')]);
  expect(output.match(/ of \d+\/\d+/g)).toHaveLength(14);
  expect(output).toContain('Chinese Youth Day of 5/4');
});

test.each([
  ['-d 1900/2/29', 'February 1900 has 28 days'],
  ['-d 2000/2/30', 'February 2000 has 29 days'],
  ['-d 2020/4/31', 'April 2020 has 30 days'],
  ['-d 2020/10/32', 'from 1 to 31'],
  ['-m 2020/13', 'from 1 to 12'],
  ['-y 0', 'from 1 to 9999'],
  ['-y 10000', 'from 1 to 9999'],
  ['-pre', 'from 1 to 9999'],
  ['-m', 'the form Y/M,'],
  ['-d 2020/1', 'the form Y/M/D'],
  ['-nextt', 'Did you mean -next?'],
])('cal %s names its fault and changes nothing', async (flag, cause) => {
  const output = await session(['cal -y 1', `cal ${flag}`, 'cal']);
  expect(output).toContain(cause);
  expect(months(output)).toEqual(['1/1', '1/1', '1/1']);
});

test('weekdays and month lengths agree with Date', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9999 }), fc.integer({ min: 1, max: 12 }), (year, month) => {
      const last = new Date(0);
      last.setUTCFullYear(year, month, 0);
      expect(daysIn({ year, month })).toBe(last.getUTCDate());
      expect(weekdayOf({ year, month, day: last.getUTCDate() })).toBe(last.getUTCDay());
    }),
    { numRuns: 1000 },
  );
});
