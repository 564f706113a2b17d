import { expect, test } from 'vitest';
import { runScript } from '../../system/scripted.testing.ts';
import { program } from './program.ts';

const example = (output) => /like "(.*)": $/.exec(output)?.[1] ?? 'q';

test('the original’s prompts and moves work, and a wrong move is refused', async () => {
  const { output, left } = await runScript(program, ['maybe', '', 'place 2 2,1 3,0', 'place 2 5,6 4,7', 'pdn', 'quit']);
  expect(output).toContain('Answer y or n.');
  expect(output).toContain('7    O   O   O   O');
  expect(output).toContain('The piece on 24 is White’s.');
  expect(output).toMatch(/AI STEP:2 2,\d 3,\d/);
  expect(output).toMatch(/^1\. 9-13 2\d-\d\d \*$/m);
  expect(left).toBe(true);
});

test('the prompt’s example is always legal, and the game ends', async () => {
  const { output, left } = await runScript(program, ['n', 'new opponent=medium', ...Array(200).fill(example)]);
  expect(output).toContain('7    X   X   X   X');
  expect(output).toContain('Captures: ');
  expect(output).toContain('computer win');
  expect(left).toBe(true);
});
