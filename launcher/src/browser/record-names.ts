import type { RestoreStep } from '@retro/cabinet/store';

const NAMES: Readonly<Record<string, string>> = {
  disk: 'all files and folders',
  progress: 'bests and daily challenges',
  runs: 'best runs and ghosts',
  keys: 'keys and gamepad buttons',
  beaten: 'beaten opponents',
  colours: 'tank colours',
};

/** What a player would call a stored record. */
export function recordName({ owner, name }: RestoreStep): string {
  if (Object.hasOwn(NAMES, name)) return NAMES[name] as string;
  return name
    .replace(`kept-${owner}`, 'unfinished game')
    .replace(/^kept-(.*)/, 'unfinished $1 game')
    .replace(/^(options|statistics)-(.*)/, '$2 $1')
    .replaceAll('-', ' ');
}
