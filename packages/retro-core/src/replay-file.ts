import * as v from 'valibot';
import { checked, InputError, parseJson } from './errors.ts';
import { type Recording, recordingSchema } from './recording.ts';

export const MAX_REPLAY_BYTES = 8_000_000;

const FORMAT = 'retro-arcade-replay';
const FORMAT_VERSION = 1;

export interface Replay {
  /** The id of the game whose page plays it. */
  readonly game: string;
  readonly recording: Recording;
}

const headerSchema = v.object({ format: v.literal(FORMAT), formatVersion: v.number() });
const bodySchema = v.object({ game: v.pipe(v.string(), v.maxLength(64)), recording: recordingSchema });

export function formatReplay(replay: Replay): string {
  return JSON.stringify({ format: FORMAT, formatVersion: FORMAT_VERSION, ...replay });
}

export function parseReplay(text: string): Replay {
  if (text.length > MAX_REPLAY_BYTES) throw new InputError(`it is larger than ${MAX_REPLAY_BYTES / 1e6} MB`);
  const data = parseJson(text);
  if (!v.is(headerSchema, data)) throw new InputError('it is not a Retro Arcade replay');
  if (data.formatVersion > FORMAT_VERSION) throw new InputError('it comes from a newer version of the arcade');
  return checked(bodySchema, data);
}
