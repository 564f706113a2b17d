import type { Cabinet, Screen } from '@retro/cabinet';
import type { Action } from '../manifest.ts';
import { PlayScreen } from './play.ts';
import { TitleScreen } from './title.ts';

// The one place that knows which screen leads to which.

export function titleScreen(cabinet: Cabinet<Action>, lastResult?: string): Screen<Action> {
  return new TitleScreen(cabinet, lastResult, (seed) => cabinet.go(playScreen(cabinet, seed)));
}

export function playScreen(cabinet: Cabinet<Action>, seed: number): Screen<Action> {
  return new PlayScreen(cabinet, { seed }, (result) => cabinet.go(titleScreen(cabinet, result)));
}
