import { expect, test } from 'vitest';
import { session } from '../../shell/shell.testing.ts';
import { Scheduler } from '../../system/scheduler.ts';

test('ticks go by priority, a killed task stops, and a started one goes on', () => {
  let time = 0;
  const scheduler = new Scheduler(() => time);
  const ticks = () => scheduler.list().map((process) => process.ticks);
  time += 8500;
  expect(ticks()).toEqual([150, 150, 150, 150, 50, 50, 50, 50, 50]);
  scheduler.setRunning(8, false);
  time += 8000;
  expect(ticks()).toEqual([300, 300, 300, 300, 100, 100, 100, 100, 50]);
  scheduler.setRunning(8, true);
  time += 8500;
  expect(scheduler.list().at(-1)).toMatchObject({ priority: 5, ticks: 100, work: '100 sheep' });
});

test('a system that was left for a year catches up on one hour', () => {
  let time = 0;
  const scheduler = new Scheduler(() => time);
  time += 365 * 86_400_000;
  expect(scheduler.list().reduce((sum, { ticks }) => sum + ticks, 0)).toBe(360_000);
});

test.each([
  [['kill 9'], 'Process does not exist'],
  [['start -1'], 'Process does not exist'],
  [['kill 4'], 'System tasks cannot be killed.'],
  [['kill 5', 'kill 5'], 'Process is already killed.'],
  [['start 5'], 'Process is already running.'],
  [['kill'], 'Usage: kill <id>'],
  [['kill five'], 'is a number'],
  [['kil 5'], 'Did you mean kill 5?'],
])('%j answers %s', async (lines, answer) => {
  expect(await session(['processmgr', ...lines])).toContain(answer);
});

test('release frees every idle task, for as long as the system is up', async () => {
  const output = await session(['processmgr', 'release', 'start 6', 'q', 'process']);
  const running = output.slice(output.lastIndexOf('┌')).match(/\w+(?= +\d+ +yes)/g);
  expect(running).toEqual(['TTY', 'SYS', 'HD', 'FS', 'TestA', 'TestC', 'processmgr']);
});

test('killing the guide ends it and what it opened', async () => {
  expect(await session(['systemguide', '3', '1', 'kill 16', 'calculate 2+2'])).toContain('The result is 4');
});
