import { eastAsianWidth } from 'get-east-asian-width';

const PLAIN = /^[ -~]*$/;

/** Text without these needs no segmenter, which is slow to start and to run. */
const MAY_COMBINE = /\p{M}|\p{Cf}|[\u{1100}-\u{11ff}\u{10000}-\u{10ffff}]/u;

let segmenter: Intl.Segmenter | undefined;

/** The characters as a reader counts them: an accent or an emoji's parts stay with their base. */
export function charactersOf(text: string): string[] {
  if (!MAY_COMBINE.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Chinese characters and emoji take two cells. */
export function cellsOf(character: string): 1 | 2 {
  const code = character.codePointAt(0) ?? 0;
  return code < 0x1100 ? 1 : eastAsianWidth(code);
}

export function textCells(text: string): number {
  return PLAIN.test(text)
    ? text.length
    : charactersOf(text).reduce((cells, character) => cells + cellsOf(character), 0);
}

/** Breaks text into lines of at most that many cells: at spaces where it can, inside a word where it must. */
export function wrapText(text: string, columns: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let line = '';
    let used = 0;
    const breakLine = (): void => {
      lines.push(line.trimEnd());
      [line, used] = ['', 0];
    };
    for (const word of paragraph.split(/(?<= )/)) {
      if (used > 0 && used + textCells(word.trimEnd()) > columns) breakLine();
      for (const character of charactersOf(word)) {
        if (character !== ' ' && used > 0 && used + cellsOf(character) > columns) breakLine();
        line += character;
        used += cellsOf(character);
      }
    }
    breakLine();
    return lines;
  });
}
