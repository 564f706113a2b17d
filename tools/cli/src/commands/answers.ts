import type { CommandModule } from 'yargs';
import { defineGroup } from '../support/commands.ts';

export default defineGroup(
  'answers',
  'Make and check the table of answers to the 24 game',
  'retro answers build --out answers.dat',
  import.meta.glob<CommandModule>(['./answers/*.ts', '!**/*.test.ts'], { eager: true, import: 'default' }),
);
