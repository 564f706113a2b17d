import * as v from 'valibot';
import { checked, InputError } from './errors.ts';
import { integerSchema } from './schemas.ts';

/** Four hours of an action game. */
export const MAX_RECORDED_INPUTS = 1_000_000;

/** A whole game as data. Each input stands with the number of times it came in a row. */
export interface Recording<Deal = unknown, Input = unknown> {
  readonly rules: string;
  readonly rulesVersion: number;
  readonly deal: Deal;
  readonly inputs: readonly (readonly [input: Input, times: number])[];
}

export const recordingSchema: v.GenericSchema<unknown, Recording> = v.object({
  rules: v.pipe(v.string(), v.maxLength(64)),
  rulesVersion: integerSchema(1, 9999),
  deal: v.unknown(),
  inputs: v.pipe(
    v.array(v.tuple([v.unknown(), integerSchema(1, MAX_RECORDED_INPUTS)])),
    v.check(
      (runs) => runs.reduce((total, [, times]) => total + times, 0) <= MAX_RECORDED_INPUTS,
      `there are more than ${MAX_RECORDED_INPUTS} inputs`,
    ),
  ),
});

export function packInputs<Input>(inputs: readonly Input[]): [Input, number][] {
  const runs: [Input, number][] = [];
  for (const input of inputs) {
    const run = runs.at(-1);
    if (run && run[0] === input) run[1]++;
    else runs.push([input, 1]);
  }
  return runs;
}

interface RecordedRules<Deal, Input> {
  readonly name: string;
  readonly version: number;
  readonly dealSchema: v.GenericSchema<unknown, Deal>;
  readonly inputSchema: v.GenericSchema<unknown, Input>;
}

/** Checks a recording against the rules that are to play it. */
export function unpackRecording<Deal, Input>(
  rules: RecordedRules<Deal, Input>,
  recording: Recording,
): { deal: Deal; inputs: Input[] } {
  if (recording.rules !== rules.name) throw new InputError(`it is a game of ${recording.rules}`);
  if (recording.rulesVersion !== rules.version) {
    throw new InputError(
      `it needs version ${recording.rulesVersion} of the rules, and this is version ${rules.version}`,
    );
  }
  const schema = v.object({ deal: rules.dealSchema, inputs: v.array(v.tuple([rules.inputSchema, v.number()])) });
  const { deal, inputs } = checked(schema, recording);
  return { deal, inputs: inputs.flatMap(([input, times]) => new Array<Input>(times).fill(input)) };
}
