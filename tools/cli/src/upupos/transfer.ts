import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { InputError, messageOf } from '@retro/core';
import { MAX_UPLOAD_BYTES, type TextFile, uploadedFile } from '@retro/upupos-suite/system';
import { fileError, readBytes } from '../support/files.ts';

/** Into the working folder, and never over a file that is there. */
export async function sendFile({ name, content }: TextFile): Promise<void> {
  await writeFile(basename(name), content, { flag: 'wx' }).catch((error) => {
    throw new InputError(`Not downloaded: ${fileError('write', name, error).message}.`);
  });
}

export async function receiveFile(path: string): Promise<TextFile> {
  if (path === '' || path === '-')
    throw new InputError('Usage: upload <file on your computer>. For example: upload notes.txt');
  const bytes = await readBytes(path, MAX_UPLOAD_BYTES).catch((error) => {
    throw new InputError(`Not uploaded: ${messageOf(error)}.`);
  });
  return uploadedFile(basename(path), bytes);
}
