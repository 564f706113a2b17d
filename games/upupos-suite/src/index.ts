// What a real terminal needs in order to run the system.
import { withProcessPeek } from './apps/processes/peek.ts';
import { GAME_PROGRAMS } from './games/programs.ts';
import type { Host } from './system/system.ts';

export { nodesSchema } from './apps/files/schema.ts';
export { MAX_UPLOAD_BYTES, uploadedFile } from './apps/files/upload.ts';
export { BOOT_MILLISECONDS, bootPicture } from './shell/boot.ts';
export { runSystem } from './shell/shell.ts';
export { type Disk, memoryDisk, type Nodes } from './system/disk.ts';
export * from './system/terminal.ts';
export {
  type Colour,
  harmless,
  type Line,
  linesOf,
  type Output,
  plainText,
  type Room,
  spansOf,
} from './system/text.ts';

export const playTextGame: Host['playGame'] = async (id, system) => {
  const program = await GAME_PROGRAMS[id]?.();
  await program?.({ ...system, terminal: withProcessPeek(system) });
};
