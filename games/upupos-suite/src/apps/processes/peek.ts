import type { System } from '../../system/system.ts';
import type { Terminal } from '../../system/terminal.ts';
import { processTable } from './table.ts';

/** The terminal for a game, where `!ps` at any prompt shows the processes and asks again. */
export function withProcessPeek({ terminal, scheduler }: System): Terminal {
  const ask: Terminal['ask'] = async (prompt, question) => {
    const line = await terminal.ask(prompt, question);
    if (line.trim() !== '!ps') return line;
    terminal.print(processTable(scheduler.list(), false));
    return ask(prompt, question);
  };
  return new Proxy(terminal, { get: (target, name) => (name === 'ask' ? ask : Reflect.get(target, name)) });
}
