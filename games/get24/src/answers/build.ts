import { type Expression, InputError } from '@retro/core';
import { allHands, type Hand } from '../rules/hands.ts';
import { formatBracketed } from '../rules/notation.ts';
import { solve } from '../rules/solver.ts';
import { formatRecord, HIGHEST_TABLE_CARD, NO_ANSWER } from '../rules/table.ts';
import { judgeExpression } from '../rules/verdict.ts';
import { parseSource, type SourceLine } from './source.ts';

export interface BuiltTable {
  readonly table: string;
  readonly solvable: number;
  /** A line for each hand that was mended. */
  readonly mended: readonly string[];
}

function bracketed(expression: Expression): string {
  if (expression.kind === 'number') return expression.text;
  if (expression.kind === 'sign') return `${expression.negative ? '-' : ''}${bracketed(expression.operand)}`;
  return `(${bracketed(expression.left)}${expression.operator}${bracketed(expression.right)})`;
}

/** As a record holds it: without the outer brackets. */
function answerOf({ answer }: SourceLine): string | undefined {
  return answer && bracketed(answer).replace(/^\((.*)\)$/, '$1');
}

function fitsRecord(answer: string | undefined): boolean {
  return (answer ?? NO_ANSWER).length === NO_ANSWER.length;
}

function faultOf(line: SourceLine): string | undefined {
  if (!line.answer) return solve(line.hand).length > 0 ? 'it was listed as having no answer' : undefined;
  const { kind } = judgeExpression(line.hand, line.answer);
  if (kind !== 'right')
    return `${answerOf(line)} ${kind === 'wrong-numbers' ? 'uses other numbers' : 'does not make 24'}`;
  return fitsRecord(answerOf(line)) ? undefined : `${answerOf(line)} does not fit a record`;
}

/** Sorted by their answers, so that the order of the lines changes nothing. */
function linesByHand(source: string): (hand: Hand) => SourceLine[] {
  const lines = new Map<string, SourceLine[]>();
  for (const line of parseSource(source)) {
    const key = line.hand.join();
    lines
      .set(key, lines.get(key) ?? [])
      .get(key)
      ?.push(line);
  }
  const textOf = (line: SourceLine): string => answerOf(line) ?? '';
  return (hand) =>
    (lines.get(hand.join()) ?? []).toSorted((first, second) => (textOf(first) < textOf(second) ? -1 : 1));
}

function tableOf(answerFor: (hand: Hand) => string | undefined): Omit<BuiltTable, 'mended'> {
  const records = allHands(HIGHEST_TABLE_CARD).map((hand) => ({ hand, answer: answerFor(hand) }));
  return { table: records.map(formatRecord).join(''), solvable: records.filter(({ answer }) => answer).length };
}

/** A right table: it keeps the source's answers where they hold, and takes the solver's elsewhere. */
export function buildTable(source: string): BuiltTable {
  const linesOf = linesByHand(source);
  const mended: string[] = [];
  const built = tableOf((hand) => {
    const lines = linesOf(hand).map((line) => ({ line, fault: faultOf(line) }));
    const sound = lines.find(({ fault }) => !fault)?.line;
    const answer = sound ? answerOf(sound) : solve(hand).map(formatBracketed)[0]?.slice(1, -1);
    const faults = lines.flatMap(({ line, fault }) => (fault ? [`line ${line.lineNumber}: ${fault}`] : []));
    for (const fault of lines.length === 0 ? ['no line'] : faults)
      mended.push(`${hand.join(' ')} (${fault}): ${answer ?? 'no answer'}`);
    return answer;
  });
  return { ...built, mended };
}

/** The table as the original's script made it, wrong answers and all. */
export function buildVerbatimTable(source: string): BuiltTable {
  const linesOf = linesByHand(source);
  const built = tableOf((hand) => {
    const [line, ...repeats] = linesOf(hand);
    if (!line) throw new InputError(`there is no line for ${hand.join(' ')}`);
    const rival = repeats.find((repeat) => answerOf(repeat) !== answerOf(line));
    if (rival)
      throw new InputError(`line ${rival.lineNumber}: line ${line.lineNumber} has another answer for the same hand`);
    if (!fitsRecord(answerOf(line)))
      throw new InputError(`line ${line.lineNumber}: the answer does not fit a record's 11 characters`);
    return answerOf(line);
  });
  return { ...built, mended: [] };
}
