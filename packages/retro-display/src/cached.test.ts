import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cached } from './cached.ts';

const args = fc.array(fc.constantFrom(0, 1, '1', '', false), { maxLength: 2 });

test('it draws only for arguments that are not among the latest that it drew for', () => {
  fc.assert(
    fc.property(fc.array(args, { minLength: 30 }), fc.integer({ min: 1, max: 6 }), (calls, capacity) => {
      const [drawn, expected] = [[], []];
      const draw = cached((...given) => ({ text: drawn[drawn.push(JSON.stringify(given)) - 1] }), capacity);
      for (const call of calls) {
        const text = JSON.stringify(call);
        if (!expected.slice(-capacity).includes(text)) expected.push(text);
        expect(draw(...call)).toEqual({ text });
      }
      expect(drawn).toEqual(expected);
    }),
  );
});
