import { playTextGame } from '../index.ts';
import { type Answer, runScript } from '../system/scripted.testing.ts';
import { runSystem } from './shell.ts';

/** Types at a system that has just booted, and gives all that it showed after the home page. */
export async function session(answers: Iterable<Answer>, parts: Parameters<typeof runScript>[2] = {}): Promise<string> {
  return (await runScript((machine) => runSystem({ ...machine, playGame: playTextGame }, []), answers, parts)).output;
}
