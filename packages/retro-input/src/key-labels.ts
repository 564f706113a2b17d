const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

/** What is printed on a physical key: by the player's own layout if it is known, else by the US one. */
export function keyLabel(code: string, layout?: ReadonlyMap<string, string>): string {
  const printed = layout?.get(code)?.trim();
  if (printed) return printed.length === printed.toUpperCase().length ? printed.toUpperCase() : printed;
  return NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z0-9])/g, '$1 $2');
}
