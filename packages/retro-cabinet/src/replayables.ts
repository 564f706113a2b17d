import { InputError, Match, type Replay, Timeline } from '@retro/core';
import type { Headless, Replayable } from './contract.ts';

export interface OpenedReplay {
  readonly replayable: Replayable;
  readonly match: Match;
  readonly timeline: Timeline<unknown, unknown, unknown>;
}

/** Plays a replay through with the game's own rules. Throws an `InputError` that says what does not fit. */
export function openReplay(game: string, headless: Headless, { game: recorded, recording }: Replay): OpenedReplay {
  if (recorded !== game) throw new InputError(`it is a replay of ${recorded}, not of ${game}`);
  const replayable: Replayable | undefined = headless.replayables.find(({ rules }) => rules.name === recording.rules);
  if (!replayable) throw new InputError(`${game} has no rules named "${recording.rules}"`);
  const match = Match.restore(replayable.rules, recording);
  return { replayable, match, timeline: new Timeline(replayable.rules, match.deal, match.inputs) };
}
