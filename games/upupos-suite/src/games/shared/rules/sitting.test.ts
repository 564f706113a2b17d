import { InputError } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game as mines } from '../../mine/rules/game.ts';
import { settle, withWords } from './settings.ts';
import { Sitting } from './sitting.ts';
import { isRecord, NO_GAMES, statisticsTable, tallied } from './statistics.ts';
import { partsOf, readNumbers } from './typing.ts';

/** Players count upwards in turns, and the computer has the odd or the even ones. */
function counting(computerBegins) {
  const rules = { start: () => 0, step: (state) => ({ state: state + 1, events: [] }) };
  const game = {
    rules,
    undoIsHelp: true,
    outcome: () => undefined,
    isComputerTurn: (state) => state % 2 === (computerBegins ? 0 : 1),
  };
  const sitting = Sitting.of(game, {});
  for (let move = 0; move < 5; move++) sitting.match.play(move);
  return sitting;
}

test('undo goes back to a person’s turn, and never takes back the computer’s opening', () => {
  const states = (sitting) => [1, 2, 3].map(() => sitting.undo() && sitting.state);
  expect(states(counting(false))).toEqual([4, 2, 0]);
  expect(states(counting(true))).toEqual([3, 1, false]);
});

test('one redo takes back a restart, which counts as help', () => {
  const sitting = counting(false);
  sitting.restart();
  expect([sitting.state, sitting.notes.assisted]).toEqual([0, true]);
  sitting.match.redo();
  expect(sitting.state).toBe(5);
});

test('only a game without help sets a record', () => {
  const won = (tally, milliseconds, assisted) => tallied(tally, { kind: 'won' }, { milliseconds, assisted }, true);
  const first = won(NO_GAMES, 65_000, false);
  const helped = won(first, 1000, true);
  expect([isRecord(NO_GAMES, first), isRecord(first, helped), isRecord(helped, won(helped, 70_000, false))]).toEqual([
    true,
    false,
    false,
  ]);
  expect(statisticsTable({ Expert: tallied(helped, { kind: 'lost' }, {}, true) })).toEqual([
    ['Game', 'Played', 'Won', 'Lost', 'Best run', 'Record'],
    ['Expert', '3', '2', '1', '2', '1:05'],
  ]);
});

test('options are made valid, each within what the earlier ones allow', () => {
  expect(settle(mines.settings, { size: 'vast', width: '2', height: '6', mines: '500' })).toEqual({
    size: 'classic',
    width: '5',
    height: '6',
    mines: '21',
    guessing: 'never',
  });
});

test('typed options name a choice or a setting', () => {
  const typed = (text) => withWords(mines.settings, settle(mines.settings), partsOf(text));
  expect(typed('Custom width=9 guessing=possible')).toMatchObject({ size: 'custom', width: '9', guessing: 'possible' });
  expect(() => typed('width=99')).toThrow('width must be from 5 to 30, not "99"');
  expect(() => typed('width=9')).toThrow('width has no effect');
  expect(() => typed('vast')).toThrow('there is no option "vast"');
});

const FIELDS = [
  { name: 'the row', min: 1, max: 9 },
  { name: 'the column', min: 1, max: 9 },
];

test('numbers are read as they look, and an error names the one at fault', () => {
  expect(readNumbers(partsOf(' （３，４） '), FIELDS)).toEqual([3, 4]);
  expect(() => readNumbers(partsOf('3'), FIELDS)).toThrow('the column is missing');
  expect(() => readNumbers(partsOf('3 4x'), FIELDS)).toThrow('the column must be from 1 to 9, not "4x"');
});

test('any typed text is read or refused', () => {
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.string({ unit: fc.constantFrom('1', ' ', '=', 'mines', 'size', 'expert') }),
      ),
      (text) => {
        for (const read of [
          () => readNumbers(partsOf(text), FIELDS),
          () => withWords(mines.settings, settle(mines.settings), partsOf(text)),
        ]) {
          try {
            read();
          } catch (error) {
            expect(error).toBeInstanceOf(InputError);
          }
        }
      },
    ),
  );
});
