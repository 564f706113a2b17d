import type { Player } from '../rules/arena.ts';
import type { Deal } from '../rules/deal.ts';

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function nameOf({ opponent }: Pick<Deal, 'opponent'>, player: Player): string {
  return player === 1 && opponent !== 'human' ? capitalised(opponent) : `Player ${player + 1}`;
}

export function reboundsText(count: number): string {
  return count === 0 ? 'no rebounds' : count === 1 ? '1 rebound' : `${count} rebounds`;
}
