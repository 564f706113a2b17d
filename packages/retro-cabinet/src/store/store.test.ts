import { InputError, Match } from '@retro/core';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { formatBackup, parseBackup, planRestore } from './backup.ts';
import { Saves } from './saves.ts';

const COUNT = { name: 'count', schema: v.number(), initial: 0 };
const KEY = 'retro-arcade/game/count';

let stored = new Map();
let warnings = [];
const tab = () => new Saves('game', (warning) => warnings.push(warning));

beforeEach(() => {
  stored = new Map();
  warnings = [];
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  });
});

afterEach(() => vi.unstubAllGlobals());

test('two tabs add to one record', () => {
  const [first, second] = [tab().record(COUNT), tab().record(COUNT)];
  for (const record of [first, second, first]) record.update((count) => count + 1);
  expect(stored.get(KEY)).toBe('{"version":1,"data":3}');
});

test('an older record goes through its migrations', () => {
  stored.set(KEY, '{"version":2,"data":4}');
  expect(
    tab()
      .record({ ...COUNT, migrations: [(old) => old + 100, (old) => old * 10] })
      .read(),
  ).toBe(40);
});

test.each([
  ['{"version":1,"da', 'damaged'],
  ['{"version":1,"data":"three"}', 'damaged'],
  ['{"version":2,"data":3}', 'newer version'],
])('%s is kept, the player is told, and saving goes on beside it', (text, cause) => {
  stored.set(KEY, text);
  tab()
    .record(COUNT)
    .update((count) => count + 1);
  expect(tab().record(COUNT).read()).toBe(1);
  expect(stored.get(KEY)).toBe(text);
  expect(warnings).toEqual([expect.stringContaining(cause)]);
});

test('with storage full, a value lasts for the visit', () => {
  localStorage.setItem = () => {
    throw new Error('QuotaExceededError');
  };
  const saves = tab();
  saves.record(COUNT).update(() => 5);
  expect([saves.record(COUNT).read(), warnings.length]).toEqual([5, 1]);
});

test('two tabs that go on from one unfinished game keep both', () => {
  const rules = {
    name: 'sum',
    version: 1,
    dealSchema: v.number(),
    inputSchema: v.number(),
    start: (n) => n,
    step: (n, add) => ({ state: n + add, events: [] }),
  };
  const spec = { rules, extraSchema: v.null(), title: 'Sums', query: 'resume' };
  tab().keptGames(spec).save(new Match(rules, 10), null);
  const tabs = [1, 2]
    .map((input) => ({ input, kept: tab().keptGames(spec) }))
    .map((one) => ({ ...one, ...one.kept.latest() }));
  for (const { kept, match, input } of tabs) {
    match.play(input);
    kept.save(match, null);
  }
  const kept = tab().keptGames(spec);
  const states = [];
  for (let latest = kept.latest(); latest; latest = kept.latest()) {
    expect(tab().progress.read().resumable).toEqual({ Sums: 'resume' });
    states.push(latest.match.state);
    kept.drop(latest.match);
  }
  expect([states, tab().progress.read().resumable]).toEqual([[12, 11], {}]);
});

const BACKUP = { local: { [KEY]: 'new', 'retro-arcade/game/same': 'x' }, files: { 'retro-arcade/os/disk': '文件' } };

test('a restore names what it replaces and what it adds', () => {
  const current = {
    local: { [KEY]: 'old', 'retro-arcade/game/same': 'x', 'retro-arcade/other/count': '1' },
    files: {},
  };
  expect(planRestore(current, parseBackup(formatBackup(BACKUP, new Date(0))))).toEqual([
    { owner: 'game', name: 'count', replaces: true },
    { owner: 'os', name: 'disk', replaces: false },
  ]);
});

test('a backup with any part changed is refused, or gives the same records', () => {
  const file = formatBackup(BACKUP, new Date(0));
  fc.assert(
    fc.property(fc.nat(file.length), fc.nat(4), fc.string({ maxLength: 3 }), (start, length, text) => {
      let parsed = BACKUP;
      try {
        parsed = parseBackup(file.slice(0, start) + text + file.slice(start + length));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
      expect(parsed).toEqual(BACKUP);
    }),
    { numRuns: 2000 },
  );
});

test("a backup cannot write outside the arcade's own keys", () => {
  expect(() => parseBackup(formatBackup({ local: { token: 'x' }, files: {} }, new Date(0)))).toThrow(
    'is not a key of the arcade',
  );
});
