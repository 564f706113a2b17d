import { bitCount, checked, InputError, Match, Random } from '@retro/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { testLinks, testRandomGames } from '../../shared/games.testing.ts';
import { readMove } from './choosing.ts';
import { game } from './game.ts';
import { legalMoves, perft } from './moves.ts';
import { formatFen, formatMove, parseFen } from './notation.ts';
import { formatPdn } from './pdn.ts';
import { OPENING } from './position.ts';
import { movesIn, rules } from './rules.ts';

const movesOf = (fen, variant) => legalMoves(parseFen(fen), variant).map(formatMove).sort();

function played(fen, moves = '', variant = 'house') {
  const match = new Match(rules, { opponent: 'friend', colour: 'black', variant, fen });
  for (const move of moves.split(' ').filter(Boolean)) expect(match.play(move)[0].type, move).toBe('moved');
  return match;
}

describe('moves', () => {
  test.each([
    ['english', [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680]],
    ['house', [7, 49, 302, 1469, 7473, 37628, 187302, 907836, 4431856]],
  ])('perft under %s rules', (variant, counts) => {
    expect(counts.map((_, index) => perft(index + 1, variant))).toEqual(counts);
  });

  test('men capture backwards only under house rules', () => {
    expect(movesOf('B:W15:B18', 'house')).toEqual(['18x11']);
    expect(movesOf('B:W15:B18', 'english')).toEqual(['18-22', '18-23']);
  });

  test('only house rules demand the longest capture', () => {
    expect(movesOf('B:W6,16,24:B1,12', 'house')).toEqual(['12x19x28']);
    expect(movesOf('B:W6,16,24:B1,12', 'english')).toEqual(['12x19x28', '1x10']);
  });

  test('a man that passes through the far row is not crowned, and an English one stops there', () => {
    expect(formatFen(played('B:W26,27,5:B22', '22x31x24').state.position)).toBe('W:W5:B24');
    expect(formatFen(played('B:W26,27,5:B22', '22x31', 'english').state.position)).toBe('W:W5,27:BK31');
  });

  test('a king can come round to its own square, by either route', () => {
    expect(movesOf('B:W6,7,14,15:BK2', 'english')).toEqual(['2x11x18x9x2', '2x9x18x11x2']);
    expect(formatFen(played('B:W6,7,14,15,32:BK2', '2x9x18x11x2').state.position)).toBe('W:W32:BK2');
  });
});

describe('endings', () => {
  test('a side with no pieces or no move loses', () => {
    expect(played('B:W15:B11', '11x18').result).toBe('Black wins: White has no pieces left.');
    expect(played('B:W5:B2,K6', '6-1').result).toBe('Black wins: White has no move left.');
  });

  test('the third time that a position comes up is a draw', () => {
    const match = played('B:WK32:BK1', '1-5 32-28 5-1 28-32 1-5 32-28 5-1');
    expect(match.result).toBeUndefined();
    match.play('28-32');
    expect(match.result).toMatch(/three times/);
    expect(match.play('1-5')).toEqual([{ type: 'refused' }]);
  });

  test('forty moves each without progress are a draw', () => {
    const match = played('B:WK31,K32:BK1,K2');
    const [seen, random] = [new Set(), new Random(1)];
    while (!match.result) {
      const move = random
        .shuffled(movesIn(match.state))
        .find(({ after }) => !seen.has(formatFen(after)) && after.black >>> 12 === 0 && (after.white & 0xfffff) === 0);
      seen.add(formatFen(move.after));
      match.play(formatMove(move));
    }
    expect([match.inputs.length, match.result]).toEqual([80, expect.stringMatching(/40 moves each/)]);
  });
});

describe('typed moves', () => {
  test.each(['9-13', '9 13', '９－１３', ' 9–13 ', 'place 2 5,6 4,7', 'PLACE 2 5，6  4，7'])('%j', (text) => {
    expect(formatMove(readMove(played().state, text))).toBe('9-13');
  });

  test('a capture may leave out the middle of its route', () => {
    expect(formatMove(readMove(played('B:W16,24:B12').state, '12x28'))).toBe('12x19x28');
  });

  test.each([
    [undefined, '21-17', 'is White’s'],
    [undefined, '13-17', 'no piece on 13'],
    [undefined, '1-5', 'square 5 is taken'],
    [undefined, '9-18', 'next square'],
    [undefined, '9-33', 'no square 33'],
    [undefined, 'place 2 5,5 4,4', 'light square'],
    [undefined, 'place 3 5,6 4,7', 'takes 3 squares'],
    ['B:W32:B18', '18-14', 'only a king'],
    ['B:W16:B1,12', '1-5', 'you must capture: 12x19'],
    ['B:W6,16,24:B1,12', '1x10', 'the most pieces, 2: 12x19x28'],
    ['B:W16,24:B12', '12x19', 'goes on to its end'],
    ['B:W6,7,14,15:BK2', '2x2', 'whole route'],
  ])('in %s, %s is refused with its reason', (fen, text, reason) => {
    expect(() => readMove(played(fen).state, text)).toThrow(reason);
  });
});

describe('positions', () => {
  test.each(['B:W21-32:B1-12', '[FEN "B:B1-12:W21-32."]', ' b : w 21-31, 32 : b 1-11 12 ', 'B:W21-32:B1-12:H0:F1'])(
    '%j',
    (text) => {
      expect(parseFen(text)).toEqual(OPENING);
    },
  );

  test.each([
    ['W21:B1', 'side to move'],
    ['B:W21:W22', 'side to move'],
    ['B:W21:B21', 'twice'],
    ['B:W0:B1', 'no square 0'],
    ['B:W21:B1-13', 'more than 12'],
    ['B:W3:B1', 'must be a king'],
    ['B:W21:BQ1', '"Q1"'],
  ])('%s is refused', (text, reason) => {
    expect(() => parseFen(text)).toThrow(reason);
  });
});

test('no text makes a parser do worse than refuse', () => {
  const word = fc.constantFrom(
    ...'B W K : :W :B , - x 1 9 13 21 32 99 place _ easy_black_house_ friend'.split(' '),
    ' ',
  );
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(word).map((words) => words.join('')),
  );
  const { state } = played();
  const parsers = [
    parseFen,
    (text) => readMove(state, text),
    (text) => rules.start(checked(rules.dealSchema, game.parseDeal(text))),
  ];
  fc.assert(
    fc.property(texts, fc.constantFrom(...parsers), (text, parse) => {
      try {
        parse(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 1500 },
  );
});

test('PDN holds the start, the moves and the result', () => {
  expect(formatPdn(played('W:W23:B11', '23-19 11-15 19x10', 'english').state, '2027-01-02')).toBe(
    `[Event "UpUpOS Draughts, English rules"]
[Date "2027.01.02"]
[Black "Player"]
[White "Player"]
[Result "0-1"]
[GameType "21"]
[SetUp "1"]
[FEN "W:W23:B11"]

1... 23-19 2. 11-15 19x10 0-1
`,
  );
});

testLinks(game, [{ opponent: 'upupos', colour: 'white', variant: 'english' }]);

testRandomGames(game, {
  deal: (random) => ({ opponent: 'friend', colour: 'black', variant: random.pick(['house', 'english']) }),
  nextInput: (state, random) => formatMove(readMove(state, formatMove(random.pick(movesIn(state))))),
  check({ position, last }, { position: before }) {
    const { black, white, kings } = position;
    const lost = bitCount(before.black | before.white) - bitCount(black | white);
    expect([black & white, kings & ~(black | white), lost]).toEqual([0, 0, last.captured.length]);
    expect(parseFen(formatFen(position))).toEqual(position);
  },
});
