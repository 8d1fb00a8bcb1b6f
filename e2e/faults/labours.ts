// Something to do over and over in each system that has a write path of its own, on a server with the testers' shortcuts.

import { CITY } from '../game/player.ts';
import type { Client } from './process.ts';

interface Labour {
  prepare?: (client: Client) => Promise<void>;
  work: (client: Client) => Promise<void>;
  /** How often the account's export says that it was done. */
  count: (exported: Export) => number;
}

interface Export {
  replays: unknown[];
  hunts: unknown[];
  messages: unknown[];
  records: { ledger: { taker: string }[]; match_seats: unknown[] };
}

const arena: Labour = {
  async work(client) {
    const { duelId } = await client.insist<{ duelId: number }>(`${client.hero}/arena/champion`, {});
    await client.insist(`/api/duels/${duelId}/commands`, { round: 1, action: 'flee' });
  },
  count: ({ replays }) => replays.length,
};

const hunts: Labour = {
  prepare: (client) => client.insist(`${client.hero}/dev/teleport`, { x: 13, y: 26 }),
  async work(client) {
    const { hero } = await client.insist<{ hero: { huntId: number } }>(`${client.hero}/hunts`, { companion: 'mage' });
    const path = `/api/hunts/${hero.huntId}/commands`;
    await client.insist(path, { tick: 0, ticks: 5, commands: [] });
    await client.insist(path, { tick: 5, ticks: 1, commands: [{ tick: 5, command: { kind: 'leave' } }] });
  },
  count: (exported) => exported.hunts.length,
};

/** The citizen fights meanwhile, so that the frontier's own clock has something to save. */
const frontier: Labour = {
  async prepare(client) {
    const commands = {
      'dev/teleport': CITY,
      'dev/conjure': { marbles: 100_000 },
      'frontier/join': { trade: 'ranger' },
      'frontier/job': { task: { kind: 'fight', enemy: 'tusker' } },
    };
    for (const [name, body] of Object.entries(commands)) await client.insist(`${client.hero}/${name}`, body);
  },
  work: (client) => client.insist(`${client.hero}/frontier/deposit`, { marbles: 1 }),
  count: ({ records }) => records.ledger.filter(({ taker }) => taker.startsWith('citizen:')).length,
};

const conquest: Labour = {
  async work(client) {
    const world = { size: 'small', seaPercent: 45, climate: 'temperate' };
    const { id } = await client.insist<{ id: number }>(`${client.hero}/matches`, { world, seats: 2 });
    const path = `/api/matches/${id}`;
    await client.insist(`${path}/lobby`, { kind: 'fill', seat: 1, bot: 'keen' });
    await client.insist(`${path}/start`, {});
    const { play } = await client.insist<{ play: { outlook: { realm: { version: number } } } }>(path);
    await client.insist(`${path}/orders`, { version: play.outlook.realm.version, order: { kind: 'resign' } });
  },
  count: ({ records }) => records.match_seats.length,
};

const chat: Labour = {
  work: (client) => client.insist(`${client.hero}/chat`, { text: 'Hail' }),
  count: ({ messages }) => messages.length,
};

export const LABOURS = Object.entries({ arena, hunts, frontier, conquest, chat });
