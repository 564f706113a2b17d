export {
  formatBackup,
  MAX_BACKUP_BYTES,
  parseBackup,
  planRestore,
  type RestoreStep,
  readStored,
  restore,
} from './backup.ts';

export type { RecordSpec } from './format.ts';
export type { KeptGames, KeptGamesSpec } from './kept-games.ts';
export type { LocalRecord } from './local-record.ts';
export { Progress } from './progress.ts';
