import { allHands, type Hand } from '../rules/hands.ts';
import { formatTerm } from '../rules/notation.ts';
import { solve } from '../rules/solver.ts';
import { HIGHEST_TABLE_CARD, parseRecord, RECORD_LENGTH, splitRecords } from '../rules/table.ts';
import { judge } from '../rules/verdict.ts';

function faultOf(record: string, hand: Hand): string | undefined {
  if (!record.startsWith(hand.join('')) || record[RECORD_LENGTH - 1] !== '$')
    return `${JSON.stringify(record)} is not this hand's record`;
  const { answer } = parseRecord(record);
  if (answer === undefined)
    return solve(hand).map((solution) => `has no answer, but ${formatTerm(solution)} makes 24`)[0];
  const { kind, message } = judge(hand, answer);
  return kind === 'right' ? undefined : `${JSON.stringify(answer)}: ${message}`;
}

/** A line for each thing that is wrong with a table, given as one character a byte. */
export function verifyTable(table: string): string[] {
  const hands = allHands(HIGHEST_TABLE_CARD);
  const size = hands.length * RECORD_LENGTH;
  const faults = splitRecords(table.slice(0, size)).flatMap((record, index) => {
    const hand = hands[index] as Hand;
    const fault = faultOf(record, hand);
    return fault ? [`record ${index + 1}, ${hand.join(' ')}: ${fault}`] : [];
  });
  return table.length === size ? faults : [...faults, `the table has ${table.length} bytes instead of ${size}`];
}
