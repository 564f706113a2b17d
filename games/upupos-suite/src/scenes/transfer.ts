import { chooseFile, download } from '@retro/cabinet';
import { InputError, messageOf } from '@retro/core';
import { MAX_UPLOAD_BYTES, uploadedFile } from '../apps/files/upload.ts';
import type { TextFile } from '../system/terminal.ts';

export async function sendFile({ name, content }: TextFile): Promise<void> {
  download(name, content);
}

export async function receiveFile(): Promise<TextFile | undefined> {
  // Without a gesture the browser opens no picker, and never says so.
  if (navigator.userActivation?.isActive === false) throw new InputError('Click or type "upload" to choose a file.');
  const file = await chooseFile(MAX_UPLOAD_BYTES).catch((error) => {
    throw new InputError(`That file cannot be uploaded: ${messageOf(error)}.`);
  });
  return file && uploadedFile(file.name, new Uint8Array(await file.arrayBuffer()));
}
