import type { Day } from '@retro/core';
import { levelAt, opponentName } from '../../two-player/rules/seats.ts';
import { BLACK, type Side, WHITE } from '../../two-player/rules/sides.ts';
import { type State, startOf } from './rules.ts';

const LINE_LENGTH = 79;

/** The moves, with Black’s at the even places. A game that White begins has a gap at the first. */
export function scoreSheet({ deal, played }: State): readonly (string | undefined)[] {
  return startOf(deal).turn === WHITE ? [undefined, ...played] : played;
}

/** The game so far as a PDN file. As in English draughts, `1-0` is a win for Black. */
export function formatPdn(state: State, day: Day): string {
  const { deal, ending } = state;
  const nameOf = (side: Side): string => (levelAt(deal, side) ? `Computer (${opponentName(deal)})` : 'Player');
  const result = !ending ? '*' : ending.winner === undefined ? '1/2-1/2' : ending.winner === BLACK ? '1-0' : '0-1';
  const tags = {
    Event: `UpUpOS Draughts, ${deal.variant === 'house' ? 'house' : 'English'} rules`,
    Date: day.replaceAll('-', '.'),
    Black: nameOf(BLACK),
    White: nameOf(WHITE),
    Result: result,
    // PDN has no number for the house rules, and a reader would refuse their backward captures under this one.
    ...(deal.variant === 'english'
      ? { GameType: '21' }
      : { Rules: 'Men capture backwards; the longest capture is compulsory' }),
    ...(deal.fen && { SetUp: '1', FEN: deal.fen }),
  };
  const words = scoreSheet(state).flatMap((move, index, sheet) => {
    if (move === undefined) return [];
    if (index % 2 === 0) return `${index / 2 + 1}. ${move}`;
    return sheet[index - 1] === undefined ? `1... ${move}` : move;
  });
  const lines: string[] = [];
  for (const word of [...words, result]) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= LINE_LENGTH) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return [...Object.entries(tags).map(([name, value]) => `[${name} "${value}"]`), '', ...lines, ''].join('\n');
}
