import { deflateSync } from 'node:zlib';
import { InputError } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeReplay, encodeReplay } from './replay-link.ts';

const replay = { game: 'get24', recording: { rules: 'get24', rulesVersion: 1, deal: '８÷３', inputs: [[1, 500]] } };

test('a replay comes back from its link', async () => {
  const link = await encodeReplay(replay);
  expect(link).toMatch(/^[\w-]+$/);
  expect(await decodeReplay(link)).toEqual(replay);
});

test('a link that is cut short or changed is refused, or gives the same replay', async () => {
  const link = await encodeReplay(replay);
  await fc.assert(
    fc.asyncProperty(
      fc.nat(link.length),
      fc.nat(link.length),
      fc.string({ maxLength: 2 }),
      async (start, length, text) => {
        const outcome = await decodeReplay(link.slice(0, start) + text + link.slice(start + length)).catch(
          (error) => error,
        );
        if (!(outcome instanceof InputError)) expect(outcome).toEqual(replay);
      },
    ),
  );
});

test('a short link that unpacks to a huge file is refused', async () => {
  await expect(decodeReplay(deflateSync(Buffer.alloc(30_000_000)).toString('base64url'))).rejects.toThrow(
    'larger than 8 MB',
  );
});
