import { type OpenedReplay, openReplay } from '@retro/cabinet/replayables';
import { InputError, MAX_REPLAY_BYTES, parseReplay } from '@retro/core';
import { catalog } from '@retro/launcher/catalog';
import { readText, withInputName } from './files.ts';

/** Plays a replay file through: with one game's rules, or with those of the game that it names. */
export async function openReplayFile(path: string, game?: string): Promise<OpenedReplay> {
  const text = await readText(path, MAX_REPLAY_BYTES);
  return withInputName(path, async () => {
    const replay = parseReplay(text);
    const entry = catalog.find(({ manifest }) => manifest.id === (game ?? replay.game));
    if (!entry) throw new InputError(`there is no game "${replay.game}"`);
    return openReplay(entry.manifest.id, (await entry.headless()).default, replay);
  });
}
