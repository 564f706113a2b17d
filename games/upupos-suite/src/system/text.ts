import type { TEXT_COLOURS } from '@retro/display';

export type Colour = keyof typeof TEXT_COLOURS;

/** A run of text in one style. Piped output has no colours, so colour is never the only signal. */
export interface Span {
  readonly text: string;
  readonly ink?: Colour;
  readonly paper?: Colour;
  /** A click enters this at the prompt of the program that printed it. */
  readonly reply?: string;
  /** A click types this, and leaves the rest to the user. */
  readonly draft?: string;
}

export type Line = string | readonly (string | Span)[];

export function inked(ink: Colour, text: string): Span {
  return { text, ink };
}

export function link(text: string, reply: string = text): Span {
  return { text, ink: 'lightCyan', reply };
}

export function draftLink(text: string, draft: string): Span {
  return { text, ink: 'lightCyan', draft };
}

export function errorLine(message: string): Line {
  return [inked('lightRed', message)];
}

export function spansOf(line: Line): Span[] {
  return typeof line === 'string'
    ? [{ text: line }]
    : line.map((part) => (typeof part === 'string' ? { text: part } : part));
}

export function plainText(line: Line): string {
  return typeof line === 'string' ? line : line.map((part) => (typeof part === 'string' ? part : part.text)).join('');
}
