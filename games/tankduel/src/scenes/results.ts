import type { Cabinet } from '@retro/cabinet';
import type { Action } from '../manifest.ts';
import { LEVELS, type Level } from '../rules/deal.ts';
import { RESULTS, type Results } from '../saves.ts';
import { capitalised } from '../view/names.ts';

export function recordText(results: Results, level: Level): string | undefined {
  const result = results[level];
  return result && `${result.won} won, ${result.lost} lost`;
}

export function allRecordsText(results: Results): string {
  return LEVELS.filter((level) => results[level])
    .map((level) => `${capitalised(level)}: ${recordText(results, level)}.`)
    .join(' ');
}

export function noteResult({ saves }: Cabinet<Action>, level: Level, isWon: boolean): void {
  const results = saves.record(RESULTS).update((stored) => {
    const { won, lost } = stored[level] ?? { won: 0, lost: 0 };
    return { ...stored, [level]: { won: won + Number(isWon), lost: lost + Number(!isWon) } };
  });
  saves.progress.showBest(`Against the ${capitalised(level)}`, recordText(results, level) ?? '');
}
