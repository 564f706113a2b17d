import type { CommandModule } from 'yargs';
import { defineGroup } from '../support/commands.ts';

export default defineGroup(
  'solve',
  'Solve a puzzle',
  'retro solve 24 3 3 8 8',
  import.meta.glob<CommandModule>(['./solve/*.ts', '!**/*.test.ts'], { eager: true, import: 'default' }),
);
