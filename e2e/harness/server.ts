// The binary under test, run as a server with an empty database.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

export const BINARY = resolve(
  process.env.SANDGLASS_BINARY ?? join(import.meta.dirname, '../../target/debug/sandglass'),
);

/** A host's change to one of the content's files. */
export interface Patch {
  file: string;
  from: string;
  to: string;
}

export interface Server {
  origin: string;
  /** Kills the server, and starts another on the same address and database, perhaps with other content. */
  restart: (patch?: Patch) => Promise<void>;
  /** Kills the server, and leaves its address unanswered. */
  kill: () => Promise<void>;
  /** Runs `sandglass admin`, and gives what it printed. */
  admin: (...command: string[]) => string;
}

/** Serves the game for as long as `visit` runs. With `dev`, the server has the testers' shortcuts. */
export async function withServer(
  visit: (server: Server) => Promise<void>,
  { patch, dev, flags = [] }: { patch?: Patch | undefined; dev: boolean; flags?: string[] },
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'sandglass-'));
  const database = ['--database', `sqlite://${folder}/game.db`];
  const options = async (change?: Patch) => [
    ...database,
    '--no-rate-limits',
    ...flags,
    ...(dev ? ['--dev'] : []),
    ...(change ? ['--content', await writePatch(join(folder, 'content'), change)] : []),
  ];
  const admin = (...command: string[]) =>
    execFileSync(BINARY, ['admin', ...command, ...database], { encoding: 'utf8' }).trim();
  let running = start(folder, '127.0.0.1:0', await options(patch));
  try {
    const origin = await running.origin;
    const restart = async (change = patch) => {
      await running.stop('SIGKILL');
      running = start(folder, new URL(origin).host, await options(change));
      await running.origin;
    };
    await visit({ origin, restart, kill: () => running.stop('SIGKILL'), admin });
  } finally {
    await running.stop('SIGTERM');
    await rm(folder, { recursive: true });
  }
}

function start(cwd: string, address: string, options: string[]) {
  const server = spawn(BINARY, ['serve', '--bind', address, ...options], { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = new Promise((done) => server.once('close', done));
  const stop = async (signal: NodeJS.Signals) => {
    server.kill(signal);
    await closed;
  };
  return { origin: once(server, 'spawn').then(() => announcedOrigin(server.stdout)), stop };
}

async function writePatch(folder: string, { file, from, to }: Patch): Promise<string> {
  const text = await readFile(join(import.meta.dirname, '../../shared/content', file), 'utf8');
  if (!text.includes(from)) throw new Error(`${file} does not say ${from}`);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, file), text.replace(from, to));
  return folder;
}

async function announcedOrigin(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (!origin) throw new Error(`The server's first line has no address: ${line}`);
    return origin;
  }
  throw new Error('The server ended before it gave its address.');
}
