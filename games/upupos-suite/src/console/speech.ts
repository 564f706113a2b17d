import { linesOf, type Output, plainText } from '../system/text.ts';

const MAX_SPOKEN = 3000;

/** Wide enough for whole tables. */
const ROOM = { columns: 80, rows: 25 };

/** Output as a screen reader should hear it: without the logo and the rules. */
export function spokenText(outputs: readonly Output[]): string {
  return outputs
    .flatMap((output) => linesOf(output, ROOM).slice(0, 100))
    .map((line) => plainText(line).slice(0, MAX_SPOKEN))
    .join('\n')
    .slice(0, MAX_SPOKEN)
    .replace(/[\u2500-\u259f ]+/g, ' ')
    .replace(/\s*\n\s*/g, '\n')
    .trim();
}
