import { readFileSync } from 'node:fs';
import { DESKTOP } from '@retro/cabinet/contract';
import { openReplay } from '@retro/cabinet/replayables';
import { parseReplay } from '@retro/core';
import { flatten } from '@retro/display';
import { expect, test } from 'vitest';
import { catalog } from './catalog.ts';

const files = Object.keys(import.meta.glob('../../games/*/src/**/*.replay.json'));

async function opened(file) {
  const replay = parseReplay(readFileSync(new URL(file, import.meta.url), 'utf8'));
  const { headless } = catalog.find(({ manifest }) => manifest.id === replay.game);
  return openReplay(replay.game, (await headless()).default, replay);
}

test('recorded replays still end as they did', async () => {
  const results = {};
  for (const file of files) results[file.split('/').at(-1)] = (await opened(file)).match.result;
  expect(results).toMatchInlineSnapshot(`
    {
      "brainbraiser.replay.json": "Player 1 wins, 233 to 180",
      "colorball.replay.json": "The board is full. Final score: 30.",
      "draughts.replay.json": "Black wins: White has no move left.",
      "fivechess.replay.json": "Black wins with 5 in a row, on move 8.",
      "flappy-pipes.replay.json": "Game over. Pipes score: 80",
      "flappy.replay.json": "Game over. Classic score: 6617",
      "get24.replay.json": "Streak over: 2 hands solved.",
      "mine.replay.json": "Every mine is found: 40 in all.",
      "sudoku.replay.json": "The sudoku is solved.",
      "tankduel.replay.json": "Player 2 wins the match. Score: 1 to 3",
    }
  `);
});

test.each(files)('%s can be drawn all through, on a desktop and on a phone', async (file) => {
  const { replayable, match, timeline } = await opened(file);
  const view = replayable.createView(match.deal);
  const pictures = [0, 0.5, 1].flatMap((share) =>
    [DESKTOP, { kind: 'portrait', aspect: 0.52 }].map((layout) => {
      const index = Math.round(share * timeline.length);
      return Buffer.from(
        flatten(view({ previous: timeline.stateAt(index - 1), state: timeline.stateAt(index), blend: 1, layout }))
          .pixels,
      ).toString('latin1');
    }),
  );
  expect(new Set(pictures).size).toBeGreaterThanOrEqual(3);
});
