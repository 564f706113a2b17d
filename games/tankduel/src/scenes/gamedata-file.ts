import { type Cabinet, chooseFile, download } from '@retro/cabinet';
import { InputError } from '@retro/core';
import type { Action } from '../manifest.ts';
import { type Colours, formatGamedata, parseGamedata } from '../rules/colours.ts';

const MAX_BYTES = 4096;

export function exportColours(colours: Colours): void {
  download('GAMEDATA.TXT', formatGamedata(colours));
}

/** Nothing if the player cancels, or has been told what is wrong with the file. */
export async function importColours(cabinet: Cabinet<Action>): Promise<Colours | undefined> {
  try {
    const file = await chooseFile(MAX_BYTES);
    return file && parseGamedata(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    cabinet.notify(`This file cannot be imported: ${error.message}.`);
    return undefined;
  }
}
