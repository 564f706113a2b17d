import { range } from '@retro/core';
import { answerTime, withGame } from '../browser.ts';
import { type Measurement, milliseconds, percentile, type Suite } from '../suite.ts';

const MAX_MILLISECONDS = 100;
/** Far shorter than any real game. */
const MILLISECONDS_BETWEEN_GAMES = 300;

interface Puzzle {
  readonly work: string;
  readonly id: string;
  /** A button of the New game dialog. */
  readonly choice?: string;
  /** Where the puzzle is made only at the first move. */
  readonly firstCell?: string;
}

const PUZZLES: readonly Puzzle[] = [
  { work: 'Colour Ball', id: 'colorball' },
  { work: 'Mines, Expert', id: 'mine', choice: 'Expert' },
  { work: 'Mines, Expert: the first click', id: 'mine', choice: 'Expert', firstCell: 'cell-255' },
  ...['Easy', 'Medium', 'Hard', 'Expert'].map((choice) => ({ work: `Sudoku, ${choice}`, id: 'sudoku', choice })),
];

function timeDeals({ work, id, choice, firstCell }: Puzzle, count: number): Promise<Measurement> {
  return withGame('upupos-suite', `?open=${id}`, async (page) => {
    const click = (target: string): Promise<void> => page.locator(`[data-target="${target}"]`).click();
    const times: number[] = [];
    for (const _ of range(count)) {
      await page.waitForTimeout(MILLISECONDS_BETWEEN_GAMES);
      await click('newGame');
      if (choice) await page.getByRole('button', { name: choice }).click();
      const started = await answerTime(page, () => page.getByRole('button', { name: 'Start', exact: true }).click());
      times.push(firstCell ? await answerTime(page, () => click(firstCell)) : started);
    }
    const worst = Math.max(...times);
    return {
      work: `A new puzzle, from click to frame: ${work}`,
      measured: `median ${milliseconds(percentile(times, 0.5))}, at worst ${milliseconds(worst)} of ${count}`,
      target: { text: `at most ${MAX_MILLISECONDS} ms`, met: worst <= MAX_MILLISECONDS },
    };
  });
}

const suite: Suite = async function* ({ quick }) {
  for (const puzzle of PUZZLES) yield await timeDeals(puzzle, quick ? 5 : 30);
};

export default suite;
