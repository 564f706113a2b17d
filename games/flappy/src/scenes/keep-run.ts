import type { Cabinet } from '@retro/cabinet';
import type { Match } from '@retro/core';
import type { Flight } from '../link.ts';
import { type Action, DAILY } from '../manifest.ts';
import { medalFor } from '../rules/medals.ts';
import { type Deal, type Event, type Input, MODE_NAMES, type State } from '../rules/rules.ts';
import { bestInMode, runOf, withRun } from '../rules/runs.ts';
import { RUNS } from '../saves.ts';
import type { Outcome } from '../view/result.ts';

/** Saves all that a finished run changes: bests and ghosts, the hub's figures and the replay. */
export function keepRun(
  cabinet: Cabinet<Action>,
  { deal, day }: Flight,
  match: Match<Deal, State, Input, Event>,
): Outcome {
  const { state } = match;
  const { progress } = cabinet.saves;
  const runs = cabinet.saves.record(RUNS);
  const before = bestInMode(runs.read(), deal.mode)?.score ?? 0;
  const best = Math.max(before, state.score);
  runs.update((stored) => withRun(stored, runOf(deal, state, match.inputs)));
  if (best > 0) progress.showBest(MODE_NAMES[deal.mode], String(best));
  if (day && medalFor(deal.mode, state.score)) progress.completeDaily(DAILY, day);
  cabinet.keepReplay(`${day ? `Daily ${day}` : MODE_NAMES[deal.mode]}, score ${state.score}`, match.recording);
  // A first run beats nothing.
  return { state, best, isRecord: before > 0 && state.score > before };
}
