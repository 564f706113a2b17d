import { formatReplay, InputError, MAX_REPLAY_BYTES, parseReplay, type Replay } from '@retro/core';

/** Longer links do not survive chat programs and some browsers. */
export const MAX_LINK_CHARACTERS = 60_000;

/** A replay, compressed, as text that can stand after the `#` of an address. */
export async function encodeReplay(replay: Replay): Promise<string> {
  const packed = new Blob([formatReplay(replay)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function decodeReplay(text: string): Promise<Replay> {
  if (text.length > MAX_LINK_CHARACTERS) throw new InputError(`it is longer than ${MAX_LINK_CHARACTERS} characters`);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_REPLAY_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  let json: string;
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) =>
      character.charCodeAt(0),
    );
    json = await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
    ).text();
  } catch {
    throw new InputError(
      size > MAX_REPLAY_BYTES ? `it is larger than ${MAX_REPLAY_BYTES / 1e6} MB` : 'the link is damaged or cut short',
    );
  }
  return parseReplay(json);
}
