import { InputError, integerSchema } from '@retro/core';
import * as v from 'valibot';
import { forBoth, type Pair } from './arena.ts';

export const PARTS = ['body', 'gun', 'tracks'] as const;
export type Part = (typeof PARTS)[number];

/** An index of the VGA palette for each part. */
export type Paint = Readonly<Record<Part, number>>;
export type Colours = Pair<Paint>;

export const DEFAULT_COLOURS: Colours = [
  { body: 0x24, gun: 0x22, tracks: 0xdf },
  { body: 0x2b, gun: 0x2f, tracks: 0xf7 },
];

const colourSchema = integerSchema(0, 255);
const paintSchema = v.object({ body: colourSchema, gun: colourSchema, tracks: colourSchema });
export const coloursSchema: v.GenericSchema<unknown, Colours> = v.strictTuple([paintSchema, paintSchema]);

const SIGNATURE = 0xff87;
const GAMEDATA_BYTES = 14;

/** The original's GAMEDATA.TXT: seven little-endian words, a signature and then the six colours. */
export function formatGamedata(colours: Colours): Uint8Array<ArrayBuffer> {
  const words = [SIGNATURE, ...colours.flatMap((paint) => PARTS.map((part) => paint[part]))];
  return Uint8Array.from(words.flatMap((word) => [word & 0xff, word >> 8]));
}

/** Bytes after the seven words, such as a line end from an editor, are ignored. */
export function parseGamedata(bytes: Uint8Array): Colours {
  if (bytes.length < GAMEDATA_BYTES) {
    throw new InputError(`it has ${bytes.length} of the ${GAMEDATA_BYTES} bytes of a GAMEDATA.TXT`);
  }
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  if (words.getUint16(0, true) !== SIGNATURE) throw new InputError('it does not begin as a GAMEDATA.TXT does (87 FF)');
  return forBoth((player) => {
    const colourOf = (part: Part): number => {
      const colour = words.getUint16(2 * (1 + PARTS.length * player + PARTS.indexOf(part)), true);
      if (colour > 255) throw new InputError(`the colour of player ${player + 1}'s ${part} is ${colour}, above 255`);
      return colour;
    };
    return { body: colourOf('body'), gun: colourOf('gun'), tracks: colourOf('tracks') };
  });
}
