import { type Expression, ExpressionError, InputError, shortened } from '@retro/core';
import { allHands, GOAL, type Hand, HIGHEST_CARD, sorted } from '../rules/hands.ts';
import { formatBracketed } from '../rules/notation.ts';
import { solve } from '../rules/solver.ts';
import { parseAnswer } from '../rules/verdict.ts';

export const MAX_SOURCE_BYTES = 2_000_000;
const MAX_LINE_LENGTH = 500;

export interface SourceLine {
  readonly lineNumber: number;
  /** Sorted. */
  readonly hand: Hand;
  /** Unset where the line says that there is none. */
  readonly answer: Expression | undefined;
}

/** A line for each hand, as the original's list has them. */
export function writeSource(highest: number): string {
  const lineOf = (hand: Hand): string => {
    const [easiest] = solve(hand);
    return `${hand.join(' ')}: ${easiest ? `${formatBracketed(easiest)}=${GOAL}` : 'no answer!'}\n`;
  };
  return allHands(highest).map(lineOf).join('');
}

const ENTRY = /^(\d+)[\s,]+(\d+)[\s,]+(\d+)[\s,]+(\d+)\s*:(.*)$/;

/** Words before the first entry. Anything that looks like a damaged entry is not a title. */
function isTitle(line: string): boolean {
  return /\p{L}{2}|\p{Lo}/u.test(line) && !/no\s*answer|=\s*24|^\d+[\s,]+\d/i.test(line);
}

function parseEntry(line: string, lineNumber: number): SourceLine {
  const refuse = (cause: string): InputError => new InputError(`line ${lineNumber}: ${cause}`);
  const [, ...parts] = ENTRY.exec(line) ?? [];
  const text = parts.pop()?.trim();
  if (text === undefined) throw refuse(`"${shortened(line, 40)}" is not four numbers, a colon and an answer`);
  const hand = sorted(parts.map(Number));
  if (hand.some((card) => card < 1 || card > HIGHEST_CARD))
    throw refuse(`the numbers must be from 1 to ${HIGHEST_CARD}`);
  if (/^no\s*answer\s*[!.]?$/i.test(text)) return { lineNumber, hand, answer: undefined };
  try {
    return { lineNumber, hand, answer: parseAnswer(text) };
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    throw refuse(`"${shortened(text, 40)}" is not an expression (${error.message})`);
  }
}

/** Throws an `InputError` with the number of the first line that cannot be read. */
export function parseSource(source: string): SourceLine[] {
  const entries: SourceLine[] = [];
  for (const [index, raw] of source.split(/\r\n?|\n/).entries()) {
    if (raw.length > MAX_LINE_LENGTH)
      throw new InputError(`line ${index + 1}: it is longer than ${MAX_LINE_LENGTH} characters`);
    // DOS editors end a file with Ctrl+Z.
    const line = raw
      .normalize('NFKC')
      .replaceAll('\x1a', '')
      .replace(/\p{Cf}/gu, '')
      .trim();
    if (line === '' || line.startsWith('#') || (entries.length === 0 && isTitle(line))) continue;
    entries.push(parseEntry(line, index + 1));
  }
  if (entries.length === 0) throw new InputError('it lists no hands');
  return entries;
}
