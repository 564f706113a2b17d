/** The longest start that all the lines share, in whole characters. */
export function sharedStart([first = '', ...others]: readonly string[]): string {
  let start = '';
  for (const character of first) {
    if (!others.every((line) => line.startsWith(start + character))) break;
    start += character;
  }
  return start;
}

/** The part of a completed line that is worth showing: from the word, or the name in a path, being typed. */
export function completionLabel(line: string, typed: string): string {
  const start = Math.max(typed.lastIndexOf(' '), typed.lastIndexOf('/')) + 1;
  return line.slice(start).trim() || line.trim();
}
