export { type Cabinet, freshSeed, startGame } from './cabinet.ts';
export type * from './contract.ts';

export { button, chooseFile, download, element } from './page/dom.ts';
export { type MenuEntry, Screen } from './screen.ts';
export type { KeptGames, KeptGamesSpec, LocalRecord, RecordSpec } from './store/index.ts';
export { Thinker } from './thinker.ts';
