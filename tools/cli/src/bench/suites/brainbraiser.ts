import {
  boardOfSeed,
  chooseMove,
  greedyMove,
  leaderOf,
  type Position,
  plainSearchMove,
  rules,
  type State,
} from '@retro/brainbraiser/engine';
import { range, SearchBudget } from '@retro/core';
import { type Player, playMatch, type Referee, timed } from '../duel.ts';
import { milliseconds, type Suite } from '../suite.ts';

const THINKING_MILLISECONDS = 20;

const REFEREE: Referee<State> = { turn: ({ player }) => player, isOver: ({ over }) => over, winner: leaderOf };

const PEERS = [
  { name: 'the greedy rule', choose: greedyMove, target: 0.95 },
  { name: 'plain 6-ply alpha-beta', choose: (position: Position) => plainSearchMove(position, 6), target: 0.7 },
];

function playerOf(choose: (position: Position) => number): Player<State> {
  return (state) => rules.step(state, { take: choose(state) }).state;
}

const suite: Suite = async function* ({ quick }) {
  // New in every run, so that nothing can have been tuned to them. Neither seat has the privilege of 1990.
  const run = Date.now();
  const deals = range(quick ? 6 : 100).map((index) =>
    rules.start({ board: boardOfSeed(`${run}/${index}`), seats: ['human', 'human'] }),
  );
  const budget = (): SearchBudget => SearchBudget.ofTime(THINKING_MILLISECONDS, () => performance.now());
  for (const { name, choose, target } of PEERS) {
    const own = timed(playerOf((position) => chooseMove(position, 'hard', budget())));
    const peer = timed(playerOf(choose));
    const { share, summary } = await playMatch(deals, own.player, peer.player, REFEREE);
    yield {
      work: `Points against ${name}, ${deals.length} fresh deals from both sides`,
      measured: `${summary}, ${milliseconds(own.meanTime())} a move`,
      peer: `${milliseconds(peer.meanTime())} a move`,
      // A quick run has too few games to judge by.
      target: quick ? undefined : { text: `${100 * target}%`, met: share >= target },
    };
  }
};

export default suite;
