import { TEXT_COLOURS } from '@retro/display';
import { type Colour, harmless, type Line, spansOf } from '@retro/upupos-suite/system';

/** ANSI numbers its colours with red as the lowest bit, and VGA with blue. */
function colourCode(colour: Colour): number {
  const index = TEXT_COLOURS[colour];
  return (index & 8 ? 90 : 30) + ((index & 1) << 2) + (index & 2) + ((index & 4) >> 2);
}

export function ansiText(line: Line, coloured: boolean): string {
  return spansOf(line)
    .map(({ text, ink, paper }) => {
      // White and grey text takes the terminal's own ink, which suits its background.
      const inkCode =
        ink === undefined || (!paper && ink === 'grey') ? [] : [!paper && ink === 'white' ? 1 : colourCode(ink)];
      const codes = coloured ? [...inkCode, ...(paper ? [colourCode(paper) + 10] : [])] : [];
      return codes.length > 0 ? `\x1b[${codes.join(';')}m${harmless(text)}\x1b[0m` : harmless(text);
    })
    .join('');
}
