import * as v from 'valibot';

export function integerSchema(min: number, max: number): v.GenericSchema<unknown, number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

/** An integer as it is written in a link or on a line of text. */
export function integerTextSchema(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(
    v.unknown(),
    v.transform((text): unknown => {
      const digits = String(text).normalize('NFKC').trim();
      return /^-?\d+$/.test(digits) ? Number(digits) : undefined;
    }),
    integerSchema(min, max),
  );
}
