import type { CommandModule } from 'yargs';
import { defineGroup } from '../support/commands.ts';

export default defineGroup(
  'generate',
  'Generate puzzles',
  'retro generate sudoku --level hard --count 10',
  import.meta.glob<CommandModule>(['./generate/*.ts', '!**/*.test.ts'], { eager: true, import: 'default' }),
);
