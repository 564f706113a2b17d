import { afterEach, expect, test, vi } from 'vitest';
import { Connection } from './connection.ts';
import { BUTTON } from './protocol.ts';

afterEach(() => void vi.useRealTimers());

function standInPort(write = () => {}) {
  const port = { readable: null, writable: new WritableStream({ write }), feed: null, renew };
  function renew() {
    port.readable = new ReadableStream({ start: (feed) => void Object.assign(port, { feed }) });
  }
  renew();
  return port;
}

test('it reads on after a framing error, and ends when the port is unplugged', async () => {
  const port = standInPort();
  const onButton = vi.fn();
  const connection = new Connection(port, onButton);
  port.feed.error(new DOMException('', 'FramingError'));
  port.renew();
  port.feed.enqueue(Uint8Array.of(BUTTON, 0x99, BUTTON));
  await vi.waitFor(() => expect(onButton).toHaveBeenCalledTimes(2));
  port.feed.error(new DOMException('', 'NetworkError'));
  port.readable = null;
  await connection.ended;
  connection.show(10);
  expect(port.writable.locked).toBe(false);
});

test('closing frees both streams, so that the port can be closed', async () => {
  const port = standInPort();
  const connection = new Connection(port, vi.fn());
  connection.show(10);
  expect([port.readable.locked, port.writable.locked]).toEqual([true, true]);
  await connection.close();
  expect([port.readable.locked, port.writable.locked]).toEqual([false, false]);
});

test('a port that is stuck piles nothing up', async () => {
  vi.useFakeTimers();
  const stuck = new Promise((resolve) => setTimeout(resolve, 60_000));
  const write = vi.fn(() => stuck);
  const connection = new Connection(standInPort(write), vi.fn());
  connection.show(10);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(write).toHaveBeenCalledTimes(2);
  await connection.close();
});
