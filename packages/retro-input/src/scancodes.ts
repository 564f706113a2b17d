import { ButtonMatrix } from './button-matrix.ts';

const EXTENDED_PREFIX = 0xe0;
const BREAK_BIT = 0x80;

/** A set-1 make code. An extended key has 0xE0 in the high byte. */
export type Scancode = number;

const letters = (row: string): string => [...row].map((letter) => `Key${letter}`).join(' ');
const numbered = (prefix: string, digits: string): string => [...digits].map((digit) => prefix + digit).join(' ');

/** Runs of `KeyboardEvent.code` names with consecutive make codes. */
const RUNS: readonly (readonly [Scancode, string])[] = [
  [0x01, `Escape ${numbered('Digit', '1234567890')} Minus Equal Backspace Tab ${letters('QWERTYUIOP')}`],
  [0x1a, `BracketLeft BracketRight Enter ControlLeft ${letters('ASDFGHJKL')} Semicolon Quote Backquote`],
  [0x2a, `ShiftLeft Backslash ${letters('ZXCVBNM')} Comma Period Slash ShiftRight NumpadMultiply AltLeft`],
  [0x39, `Space CapsLock ${numbered('F', '123456789')} F10 NumLock ScrollLock ${numbered('Numpad', '789')}`],
  [0x4a, `NumpadSubtract ${numbered('Numpad', '456')} NumpadAdd ${numbered('Numpad', '1230')} NumpadDecimal`],
  [0x56, 'IntlBackslash F11 F12'],
  [0xe01c, 'NumpadEnter ControlRight'],
  [0xe035, 'NumpadDivide'],
  [0xe038, 'AltRight'],
  [0xe047, 'Home ArrowUp PageUp'],
  [0xe04b, 'ArrowLeft'],
  [0xe04d, 'ArrowRight'],
  [0xe04f, 'End ArrowDown PageDown Insert Delete'],
  [0xe05b, 'MetaLeft MetaRight ContextMenu'],
];

const SCANCODES: ReadonlyMap<string, Scancode> = new Map(
  RUNS.flatMap(([first, codes]) => codes.split(' ').map((code, offset) => [code, first + offset] as const)),
);

/** The scancode of a physical key, named as `KeyboardEvent.code` names it. */
export function scancodeOf(code: string): Scancode | undefined {
  return SCANCODES.get(code);
}

/** What a PC keyboard sends when that key goes down or up. */
export function scancodeBytes(scancode: Scancode, down: boolean): number[] {
  const last = (scancode & 0x7f) | (down ? 0 : BREAK_BIT);
  return scancode > 0xff ? [EXTENDED_PREFIX, last] : [last];
}

/** The table of held keys that a DOS game's keyboard interrupt kept. */
export class ScancodeMatrix extends ButtonMatrix<Scancode> {
  private prefix = 0;

  feed(byte: number): void {
    if (byte === EXTENDED_PREFIX) {
      this.prefix = byte << 8;
      return;
    }
    this.set(this.prefix | (byte & ~BREAK_BIT), (byte & BREAK_BIT) === 0);
    this.prefix = 0;
  }
}
