// A server that is killed, stopped, or left without room on its disk.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { LABOURS } from './labours.ts';
import { audit, Client, scratchDatabase, serve, until } from './process.ts';

await test('twenty kills under load lose no acknowledged command and repeat none', async (t) => {
  const database = scratchDatabase(t);
  let [server, answered, isOver] = [await serve(t, database), 0, false];
  t.after(() => (isOver = true));
  const names = Array.from({ length: 8 }, (_, number) => `Banker ${number}`);
  const clients = await Promise.all(names.map((name) => Client.withHero(name, () => server.origin)));
  const load = Promise.all(
    clients.map((client) =>
      client.bank(
        () => !isOver,
        () => answered++,
      ),
    ),
  );
  for (let kill = 0; kill < 20; kill++) {
    const enough = answered + 30 + kill;
    await Promise.race([load, until(() => answered >= enough)]);
    await server.stop('SIGKILL');
    server = await serve(t, database);
  }
  isOver = true;
  const acknowledged = await load;
  assert.deepEqual(await Promise.all(clients.map((client) => client.banked())), acknowledged);
  audit(database);
  t.diagnostic(`${answered} commands`);
});

await test('ten kills lose and repeat nothing in the arena, hunts, the frontier, Conquest and the chat', async (t) => {
  const database = scratchDatabase(t);
  const start = () => serve(t, database, '--dev', '--speed', '60');
  let [server, isOver] = [await start(), false];
  t.after(() => (isOver = true));
  const hire = async ([name, labour]: (typeof LABOURS)[number]) => {
    const client = await Client.withHero(name, () => server.origin);
    await labour.prepare?.(client);
    return { name, labour, client, done: 0 };
  };
  const workers = await Promise.all(LABOURS.map(hire));
  const load = Promise.all(
    workers.map(async (worker) => {
      for (; !isOver; worker.done++) await worker.labour.work(worker.client);
    }),
  );
  for (let kill = 0; kill < 10; kill++) {
    const before = workers.map(({ done }) => done);
    await Promise.race([load, until(() => workers.every(({ done }, place) => done !== before[place]))]);
    await server.stop('SIGKILL');
    server = await start();
  }
  isOver = true;
  await load;
  for (const { name, labour, client, done } of workers) {
    assert.equal(labour.count(await client.insist('/api/account/export')), done, name);
  }
  audit(database);
});

await test('a stop ends the streams and exits with 0', async (t) => {
  const server = await serve(t, scratchDatabase(t));
  const client = await Client.withHero('Ann', () => server.origin);
  const stream = (await client.send('/api/events?topics=chat')).text();
  assert.equal(await server.stop('SIGTERM'), 0);
  assert.match(await stream, /^data: .*latest/);
  assert.deepEqual(server.log, []);
});

await test(
  'a full disk gives 503 and leaves reading alone, until there is room again',
  { skip: process.platform !== 'linux' },
  async (t) => {
    const database = scratchDatabase(t);
    const server = await serve(t, database);
    const client = await Client.withHero('Ann', () => server.origin);
    const limitFiles = (bytes: string) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const deposit = () => client.send(`${client.hero}/deposit`, { marbles: 1 }, 'one key');

    limitFiles('0');
    const refusal = await deposit();
    assert.deepEqual([refusal.status, refusal.headers.get('retry-after')], [503, '1']);
    assert.match(await refusal.text(), /"storage-unavailable"/);
    assert.equal(await client.banked(), 0);
    await until(async () => (await client.send('/api/ready')).status === 503);

    limitFiles('unlimited');
    assert.equal((await deposit()).status, 200);
    assert.equal(await client.banked(), 1);
    await until(async () => (await client.send('/api/ready')).ok);
    audit(database);
  },
);
