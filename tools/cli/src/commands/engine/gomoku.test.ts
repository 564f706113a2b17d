import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { RETRO } from '@retro/testkit/cli';
import { expect, onTestFinished, test } from 'vitest';

test('engine gomoku answers a manager line by line, and leaves at END with its input still open', async () => {
  const child = spawn(process.execPath, [RETRO, 'engine', 'gomoku']);
  onTestFinished(() => void child.kill());
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (text) => {
    child.stdin.write(`${text}\r\n`);
    return (await replies.next()).value;
  };
  expect(await ask('START 20')).toBe('OK');
  expect(await ask('ABOUT')).toMatch(/^name="Retro Arcade", version=/);
  expect(await ask('INFO timeout_turn 50\r\nTURN 10,10')).toMatch(/^\d+,\d+$/);
  expect(await ask('TURN 10,10')).toBe('ERROR 10,10 is taken');
  child.stdin.write('END\r\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
