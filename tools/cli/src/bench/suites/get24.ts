import { createRequire } from 'node:module';
import { allHands, formatTerm, HIGHEST_CARD, solve } from '@retro/get24/answers';
import { medianTime, milliseconds, type Suite } from '../suite.ts';

const TARGET_RATIO = 100;

const suite: Suite = async function* ({ quick }) {
  // The package's `main` names a file that it does not have.
  const peer: (hand: number[], goal: number) => string[] = createRequire(import.meta.url)(
    '24game-solver/dist/24game-solver.js',
  );
  const hands = allHands(HIGHEST_CARD).filter((_, index) => !quick || index % 10 === 0);
  const solvable = { ours: 0, theirs: 0 };
  const ours = medianTime(5, () => {
    solvable.ours = hands.filter((hand) => solve(hand).map(formatTerm).length > 0).length;
  });
  const theirs = medianTime(1, () => {
    solvable.theirs = hands.filter((hand) => peer([...hand], 24).length > 0).length;
  });
  yield {
    work: `Every distinct solution of ${hands.length} hands, as text`,
    measured: `${milliseconds(ours)}, ${solvable.ours} solvable (${Math.round(theirs / ours)}×)`,
    peer: `24game-solver: ${milliseconds(theirs)}, ${solvable.theirs} solvable`,
    target: { text: `${TARGET_RATIO}×`, met: theirs / ours >= TARGET_RATIO },
  };
};

export default suite;
