import { createReadStream, existsSync, realpathSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '@retro/core';
import writeFileAtomic from 'write-file-atomic';
import { UsageError } from './failures.ts';

/** Says what went wrong with a file in words, with the path as the user gave it. */
export function fileError(doing: string, path: string, error: unknown): Error {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new Error(`cannot ${doing} ${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
}

/** Standard input stands for a missing path, or for `-`. */
export function openInput(path: string | undefined): Readable {
  return path && path !== '-' ? createReadStream(path) : process.stdin;
}

/** Stops reading as soon as the limit is passed. */
export async function readBytes(path: string, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of openInput(path)) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`it is larger than ${maxBytes.toLocaleString('en')} bytes`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError('read', path || 'standard input', error);
  }
  return Buffer.concat(chunks);
}

export async function readText(path: string, maxBytes: number): Promise<string> {
  return new TextDecoder().decode(await readBytes(path, maxBytes));
}

/** Replaces a file whole or not at all, making its folder if need be. With no path, writes to standard output. */
export async function writeOutput(path: string | undefined, content: string | Uint8Array): Promise<void> {
  if (path === undefined || path === '-') {
    process.stdout.write(content);
    return;
  }
  try {
    await mkdir(dirname(path), { recursive: true });
    // Renaming over a device or a pipe would replace it.
    if (existsSync(path) && !statSync(path).isFile()) await writeFile(path, content);
    else await writeFileAtomic(path, Buffer.from(content));
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Puts a file's name before what is wrong with its content. */
export async function withInputName<Result>(
  path: string | undefined,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError
      ? new Error(`${path && path !== '-' ? path : 'the input'}: ${error.message}`)
      : error;
  }
}

export function refuseToOverwrite(input: string | undefined, output: string | undefined): void {
  if (input && output && existsSync(input) && existsSync(output) && realpathSync(input) === realpathSync(output)) {
    throw new UsageError(`--out would overwrite the input, ${input}`);
  }
}
