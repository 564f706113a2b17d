import { expect, test } from 'vitest';
import { runScript } from '../../system/scripted.testing.ts';
import { program } from './program.ts';

test('x is the column and y the row, and a point must be free', async () => {
  const { output, left } = await runScript(program, ['16', '2', '1', '2 1', 'Q']);
  expect(output).toContain('input x: 2\ninput y: 1');
  expect(output).toContain('The column must be from 1 to 15');
  expect(output).toContain(' 1  +  O  +');
  expect(output).toContain('There is a stone on 2,1 already.');
  expect(left).toBe(true);
});

test('its hints beat the original’s rule, and the computer does not move after that', async () => {
  const hint = (output) => (/input x: $/.test(output) ? 'hint' : 'q');
  const follow = (output) => /Try (.*)\.\ninput x: $/.exec(output)[1];
  const { output } = await runScript(program, ['new opponent=upupos', ...Array(40).fill([hint, follow]).flat()]);
  expect(output).toMatch(/You: \d+,\d+\.\nplayer win\nBlack wins with/);
});
