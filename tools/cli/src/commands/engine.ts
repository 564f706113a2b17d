import type { CommandModule } from 'yargs';
import { defineGroup } from '../support/commands.ts';

export default defineGroup(
  'engine',
  'Run a computer player on standard input and output',
  'retro engine gomoku',
  import.meta.glob<CommandModule>(['./engine/*.ts', '!**/*.test.ts'], { eager: true, import: 'default' }),
);
