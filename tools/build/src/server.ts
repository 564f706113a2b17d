import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import compression from '@polka/compression';
import sirv from 'sirv';

export interface ServerOptions {
  readonly host?: string;
  /** Any free one by default. */
  readonly port?: number;
  /** The path under which the folder appears, with a slash at both ends. */
  readonly base?: string;
  readonly headers?: Readonly<Record<string, string>>;
}

export interface RunningServer {
  readonly address: string;
  close(): void;
}

/** Serves a built folder as a static host would: gzipped, and checked for changes on every request. */
export async function serveFolder(folder: string, options: ServerOptions = {}): Promise<RunningServer> {
  const { host = '127.0.0.1', port = 0, base = '/', headers = {} } = options;
  const compress = compression({ level: 6 });
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url ?? '') ?? [];
    const folderName = /\/([\w-]+)$/.exec(path)?.[1];
    // A page's relative addresses need the slash.
    if (folderName) return void response.writeHead(301, { location: `./${folderName}/${query}` }).end();
    if (!path.startsWith(base)) return void response.writeHead(404).end('Not found');
    request.url = path.slice(base.length - 1);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    compress(request, response, () => files(request, response));
  });
  await once(server.listen(port, host), 'listening');
  const name = host.includes(':') ? `[${host}]` : host;
  return {
    address: `http://${name}:${(server.address() as AddressInfo).port}${base}`,
    close: () => server.close().closeAllConnections(),
  };
}
