import { checked, InputError } from '@retro/core';
import type { GenericSchema } from 'valibot';

const MAX_QUERY_CHARACTERS = 4000;

/** The parameters of a query, checked. Throws an `InputError` that names the parameter at fault. */
export function parseQuery<Parameters>(schema: GenericSchema<unknown, Parameters>, query: string): Parameters {
  if (query.length > MAX_QUERY_CHARACTERS) throw new InputError(`it is longer than ${MAX_QUERY_CHARACTERS} characters`);
  return checked(schema, Object.fromEntries(new URLSearchParams(query)));
}
