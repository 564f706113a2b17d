import { InputError } from '@retro/core';
import { mention } from '../../system/commands.ts';
import type { TextFile } from '../../system/terminal.ts';
import { LIMITS } from './tree.ts';

/** UTF-8 takes up to three bytes for what a string counts as one character. */
export const MAX_UPLOAD_BYTES: number = 3 * LIMITS.file;

/** Keeps every byte, a byte order mark too, so that a download gives the same file back. */
export function uploadedFile(name: string, bytes: Uint8Array): TextFile {
  try {
    return { name, content: new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    throw new InputError(`${mention(name)} is not UTF-8 text. Save it as UTF-8, then upload it again.`);
  }
}
