import { checked, InputError, Match, Random } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const GAMES = Number(process.env.GAMES ?? 12);

/** Plays seeded games with `nextInput`, checks each state, and then that the recording gives the same game. */
export function testRandomGames(game, { deal, nextInput, check }) {
  test(`random games of ${game.title} keep their invariants, end, and replay exactly`, { timeout: 0 }, () => {
    for (let seed = 0; seed < GAMES; seed++) {
      const random = new Random(seed);
      const match = new Match(game.rules, deal(random));
      for (let turn = 0; !match.result; turn++) {
        if (turn > 5000) throw new Error(`game ${seed} does not end`);
        const before = match.state;
        game.describe(match.play(nextInput(before, random)), match.state);
        check(match.state, before);
      }
      expect(Match.restore(game.rules, JSON.parse(JSON.stringify(match.recording))).state).toEqual(match.state);
    }
  });
}

/** A link's deal comes back whole, and a damaged one starts a game or is refused in words. */
export function testLinks(game, deals) {
  const read = (text) => checked(game.rules.dealSchema, game.parseDeal(text));
  test('a link holds its deal, in characters that need no escaping', () => {
    for (const deal of deals) {
      const text = game.formatDeal(deal);
      expect(encodeURIComponent(text)).toBe(text);
      expect(read(text)).toEqual(deal);
    }
  });
  test('a damaged link is playable or refused', () => {
    const damaged = fc
      .tuple(
        fc.constantFrom(...deals.map(game.formatDeal)),
        fc.nat(90),
        fc.nat(3),
        fc.oneof(fc.string(), fc.nat().map(String)),
      )
      .map(([text, at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
    fc.assert(
      fc.property(fc.oneof(damaged, fc.string({ unit: 'binary' })), (text) => {
        try {
          game.advice(game.rules.start(read(text)));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 400 },
    );
  });
}
