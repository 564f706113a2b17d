import { InputError } from '../errors.ts';

/** An error in an expression, with the index of the character at fault. */
export class ExpressionError extends InputError {
  constructor(
    message: string,
    readonly position: number,
  ) {
    super(message);
  }
}

export interface Token {
  /** A number in ASCII digits, an operator, a bracket, or '' at the end. */
  readonly text: string;
  readonly position: number;
}

const LOOK_ALIKES: Readonly<Record<string, string>> = {
  '+': '+➕',
  '-': '-−–—‐‑➖',
  '*': '*×xX✕✖·⋅∗',
  '/': '/÷∕⁄➗',
  '(': '([{【〔',
  ')': ')]}】〕',
};

/** Full-width forms only: NFKC as a whole would also turn 2² into 22. */
function narrowed(character: string): string {
  return /[\uff01-\uff5e]/.test(character) ? character.normalize('NFKC') : character;
}

export function tokenise(source: string): Token[] {
  const tokens: Token[] = [];
  const pattern = /([\d０-９]*[.．][\d０-９]+|[\d０-９]+)|(?!\ufe0f)[^\s\p{Cf}]/gu;
  for (const { 0: found, 1: number, index: position } of source.matchAll(pattern)) {
    const character = narrowed(found);
    const text = number?.normalize('NFKC') ?? Object.keys(LOOK_ALIKES).find((s) => LOOK_ALIKES[s]?.includes(character));
    if (text === undefined) throw new ExpressionError(`Unsupported character "${found}"`, position);
    tokens.push({ text, position });
  }
  tokens.push({ text: '', position: source.trimEnd().length });
  return tokens;
}
