import { InputError, shortened } from '@retro/core';

export interface NumberField {
  /** As an error names it, such as "the row". */
  readonly name: string;
  readonly min: number;
  readonly max: number;
}

/** Typed text as it looks: full-width forms become plain, and case and outer spaces go. */
export function normalised(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

/** The parts of a typed move, which spaces, commas and brackets divide. */
export function partsOf(text: string): string[] {
  return normalised(text)
    .split(/[\s,;、()]+/)
    .filter((part) => part !== '');
}

export function readNumber(part: string | undefined, { name, min, max }: NumberField): number {
  if (part === undefined) throw new InputError(`${name} is missing`);
  const number = /^\d+$/.test(part) ? Number(part) : Number.NaN;
  if (number >= min && number <= max) return number;
  throw new InputError(`${name} must be from ${min} to ${max}, not "${shortened(part, 12)}"`);
}

/** One number for each field. Throws an `InputError` that names the field at fault. */
export function readNumbers<const Fields extends readonly NumberField[]>(
  parts: readonly string[],
  fields: Fields,
): { [Index in keyof Fields]: number } {
  if (parts.length > fields.length) throw new InputError(`a move has only ${fields.length} numbers`);
  return fields.map((field, index) => readNumber(parts[index], field)) as { [Index in keyof Fields]: number };
}

/** An error's message as a sentence. */
export function sentence(message: string): string {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}${message.endsWith('!') ? '' : '.'}`;
}
