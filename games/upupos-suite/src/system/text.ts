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
  /** A click presses this key: a character, 'Backspace' or 'Enter'. */
  readonly key?: string;
  /** Rings the bell. */
  readonly alert?: boolean;
}

/** A plain string may hold line breaks. */
export type Line = string | readonly (string | Span)[];

export interface Room {
  readonly columns: number;
  readonly rows: number;
}

/** Lines that are laid out anew when the terminal changes its size. */
export type Block = (room: Room) => readonly Line[];

export type Output = Line | Block;

export function linesOf(output: Output, room: Room): readonly Line[] {
  return typeof output === 'function' ? output(room) : [output];
}

export function isClickable({ reply, draft, key }: Span): boolean {
  return (reply ?? draft ?? key) !== undefined;
}

/** Control characters in a user's text must not reach a terminal as commands. Tabs and line breaks stay. */
export function harmless(text: string): string {
  return text.replace(/\r\n|[^\P{Cc}\t\n]/gu, (found) => (found === '\r\n' ? '\n' : '\ufffd'));
}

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
  return [{ text: message, ink: 'lightRed', alert: true }];
}

export function spansOf(line: Line): Span[] {
  return typeof line === 'string'
    ? [{ text: line }]
    : line.map((part) => (typeof part === 'string' ? { text: part } : part));
}

export function plainText(line: Line): string {
  return typeof line === 'string' ? line : line.map((part) => (typeof part === 'string' ? part : part.text)).join('');
}
