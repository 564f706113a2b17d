import { expect, test } from 'vitest';
import { Random, range } from './index.ts';

const draws = (random) => range(5).map(() => random.integer(0, 999));

test('seeds keep their sequences, because links and daily challenges depend on them', () => {
  expect([draws(new Random(1)), draws(new Random('daily'))]).toMatchInlineSnapshot(`
    [
      [
        943,
        364,
        194,
        166,
        37,
      ],
      [
        339,
        572,
        48,
        372,
        690,
      ],
    ]
  `);
});

test('a generator goes on from its state', () => {
  const random = new Random(7);
  draws(random);
  const copy = new Random(JSON.parse(JSON.stringify(random.state)));
  expect(draws(copy)).toEqual(draws(random));
});

test('the first shuffles of neighbouring seeds are spread evenly', () => {
  const counts = {};
  for (const seed of range(6000)) {
    const order = new Random(seed).shuffled([1, 2, 3]).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).map((count) => Math.abs(count - 1000) < 100)).toEqual(range(6).map(() => true));
});
