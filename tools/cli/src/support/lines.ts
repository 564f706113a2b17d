import { InputError } from '@retro/core';
import { fileError, openInput } from './files.ts';

const MAX_LINE_LENGTH = 10_000;

/** The lines of a file or of standard input, in batches as they arrive. An overlong line is cut just past the limit. */
export async function* lineBatches(path?: string, maxLength = MAX_LINE_LENGTH): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let rest = '';
  try {
    for await (const chunk of openInput(path)) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r?\n|\r(?!$)/);
      rest = (lines.pop() ?? '').slice(0, maxLength + 1);
      yield lines;
    }
  } catch (error) {
    throw fileError('read', path || 'standard input', error);
  }
  if (rest !== '') yield [rest];
}

/**
 * Prints the answer to each line that is not blank, if it has one. An `InputError` prints `error: <cause>`, and
 * the rest goes on. Resolves to the number of such errors.
 */
export async function answerLines(
  path: string | undefined,
  answer: (line: string) => string | undefined,
): Promise<number> {
  let errors = 0;
  const reply = (line: string): string | undefined => {
    try {
      if (line.length > MAX_LINE_LENGTH) throw new InputError(`the line is longer than ${MAX_LINE_LENGTH} characters`);
      return line.trim() === '' ? undefined : answer(line.trim());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors++;
      return `error: ${error.message}`;
    }
  };
  for await (const lines of lineBatches(path)) {
    let pending = '';
    let flushedAt = performance.now();
    for (const line of lines) {
      const text = reply(line);
      if (text !== undefined) pending += `${text}\n`;
      // Quick answers share a write; a slow one goes out at once.
      if (performance.now() - flushedAt < 5) continue;
      process.stdout.write(pending);
      [pending, flushedAt] = ['', performance.now()];
    }
    process.stdout.write(pending);
  }
  return errors;
}
