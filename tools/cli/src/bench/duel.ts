// Matches between two computer players of a board game.

/** Makes a move, and returns the state after it. */
export type Player<State> = (state: State) => State | Promise<State>;

/** Sides are 0 and 1. */
export interface Referee<State> {
  turn(state: State): number;
  isOver(state: State): boolean;
  winner(state: State): number | undefined;
}

export function timed<State>(player: Player<State>): { player: Player<State>; meanTime(): number } {
  let [time, moves] = [0, 0];
  return {
    async player(state) {
      const start = performance.now();
      const next = await player(state);
      time += performance.now() - start;
      moves++;
      return next;
    },
    meanTime: () => time / moves,
  };
}

/** Plays each opening with both colours. `share` is the first player's part of the points, from 0 to 1. */
export async function playMatch<State>(
  openings: readonly State[],
  own: Player<State>,
  peer: Player<State>,
  referee: Referee<State>,
): Promise<{ share: number; summary: string }> {
  const games = { won: 0, drawn: 0, lost: 0 };
  for (const opening of openings) {
    for (const side of [0, 1]) {
      let state = opening;
      while (!referee.isOver(state)) {
        const next: State = await (referee.turn(state) === side ? own : peer)(state);
        if (next === state) throw new Error('a player made an illegal move');
        state = next;
      }
      const winner = referee.winner(state);
      games[winner === undefined ? 'drawn' : winner === side ? 'won' : 'lost']++;
    }
  }
  const share = (games.won + games.drawn / 2) / (2 * openings.length);
  const summary = `${Number((100 * share).toFixed(1))}% (${games.won} won, ${games.drawn} drawn, ${games.lost} lost)`;
  return { share, summary };
}
