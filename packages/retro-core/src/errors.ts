import * as v from 'valibot';

/** A refusal of what a person supplied. Its message is meant for that person. */
export class InputError extends Error {}

/** Checks outside data, and names the first thing that is wrong with it. */
export function checked<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const problem = issue.path?.at(-1)?.origin === 'key' && issue.input === undefined ? 'is missing' : issue.message;
  throw new InputError(shortened(path ? `${path}: ${problem}` : problem, 200));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError('it is not valid JSON');
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}
