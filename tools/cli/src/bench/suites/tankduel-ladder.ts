import { contest, SKILLS } from '@retro/tankduel/ladder';
import type { Suite } from '../suite.ts';

/** The levels were set on other seeds. */
const FIRST_SEED = 1_000_000;

const STEPS = [
  ['veteran', 'recruit'],
  ['ace', 'veteran'],
] as const;

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

const suite: Suite = async function* ({ quick }) {
  const rounds = quick ? 72 : 200;
  for (const [higher, lower] of STEPS) {
    const { won, lost, drawn, overAMinute } = contest(SKILLS[higher], SKILLS[lower], rounds, FIRST_SEED);
    const work = `Computer, ${higher} against ${lower}, ${rounds} rounds on all maps and difficulties`;
    yield {
      work: `${work}: decided rounds won`,
      measured: `${percent(won / (won + lost))} (${won} won, ${lost} lost, ${drawn} drawn)`,
      target: { text: 'at least 75%', met: won >= 0.75 * (won + lost) },
    };
    yield {
      work: `${work}: rounds over a minute`,
      measured: percent(overAMinute / rounds),
      target: { text: 'under 5%', met: overAMinute < 0.05 * rounds },
    };
  }
};

export default suite;
