import { type NumberField, partsOf, readNumbers } from '../rules/typing.ts';

/** Asks for a line. A command such as `q` or `undo` never comes back from it: the loop takes over. */
export type Ask = (prompt: string) => Promise<string>;

export interface PromptedField extends NumberField {
  readonly prompt: string;
}

/** Asks for each number at its own prompt. Several on one line answer the next prompts too. */
export async function askNumbers<const Fields extends readonly PromptedField[]>(
  ask: Ask,
  fields: Fields,
): Promise<{ [Index in keyof Fields]: number }> {
  const parts: string[] = [];
  for (let field = fields[0]; field; field = fields[parts.length]) {
    parts.push(...partsOf(await ask(field.prompt)));
    readNumbers(parts, fields.slice(0, parts.length));
  }
  return readNumbers(parts, fields);
}
