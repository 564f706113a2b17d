import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { dailyFlight, linkSchema, queryOf } from './link.ts';
import { rules } from './rules/rules.ts';

const schema = linkSchema(() => 42);
const read = (query: string) => v.parse(schema, Object.fromEntries(new URLSearchParams(query)));

test('a link names a course, a mode, a day or nothing', () => {
  for (const flight of [{ deal: { mode: 'pipes', seed: 0 } }, dailyFlight('2027-02-28')]) {
    expect(read(queryOf(flight))).toEqual(flight);
  }
  expect(read('seed=7')).toEqual({ deal: { mode: 'classic', seed: 7 } });
  expect(read('mode=pipes')).toEqual({ deal: { mode: 'pipes', seed: 42 } });
  expect(read('from=elsewhere')).toBeUndefined();
});

test('any link is refused or gives a deal that the rules take', () => {
  const text = fc.oneof(fc.string(), fc.integer().map(String), fc.constantFrom('pipes', '2027-02-30', '2027-01-01'));
  fc.assert(
    fc.property(fc.record({ mode: text, seed: text, daily: text }, { requiredKeys: [] }), (parameters) => {
      const { success, output } = v.safeParse(schema, parameters);
      return !success || output === undefined || v.is(rules.dealSchema, output.deal);
    }),
    { numRuns: 500 },
  );
});
