// An account played through the API, to set the scene and to see what the server holds.

import type { APIRequestContext, APIResponse } from '@playwright/test';

export type Direction = 'north' | 'east' | 'south' | 'west';

export interface Position {
  x: number;
  y: number;
}

export interface Hero {
  id: number;
  name: string;
  position: Position;
  duelId: number | null;
  marbles: number;
  belongings: { bag: Lot[]; kit: Lot[]; worn: Record<string, string>; bankedMarbles: number; pot: number };
  hand: { card: number } | null;
}

export interface Lot {
  item: string;
  count: number;
}

export interface Duel {
  id: number;
  round: number;
  finished: boolean;
  log: unknown[];
}

export interface Progress {
  hero: Hero;
  duel: Duel | null;
}

export interface Lobby {
  /** Only in the reply to the command that began a bout, or made a challenge. */
  duelId: number;
  challengeId: number;
}

export interface Troop {
  unit: { id: number; kind: string; tile: number };
  duty: { plan: { to: number } | null };
}

export const ACCOUNT = { name: 'Mirela', password: 'the last hour of light' };

export const CITY: Position = { x: 9, y: 48 };

export class Player {
  private constructor(
    private readonly requests: APIRequestContext,
    private readonly headers: Record<string, string>,
    readonly recoveryCode: string,
  ) {}

  static async signUp(requests: APIRequestContext, name = ACCOUNT.name): Promise<Player> {
    const answer = await requests.post('/api/accounts', { data: { ...ACCOUNT, name } });
    const { accessToken, recoveryCode } = await read<{ accessToken: string; recoveryCode: string }>(answer);
    return new Player(requests, { Authorization: `Bearer ${accessToken}` }, recoveryCode);
  }

  /** An Orc Warrior, standing in Coristar. */
  makeHero(name = 'Grasha'): Promise<Hero> {
    return this.post('/api/heroes', { name, race: 'orc', class: 'warrior' });
  }

  hero(id: number): Promise<Hero> {
    return this.get(`/api/heroes/${id}`);
  }

  duel(id: number): Promise<Duel> {
    return this.get(`/api/duels/${id}`);
  }

  /** As it was last saved. */
  hunt(id: number): Promise<{ fray: { active: number; outcome?: string | null } }> {
    return this.get(`/api/hunts/${id}`);
  }

  walk(hero: Hero, path: Direction[]): Promise<Progress> {
    return this.post(`/api/heroes/${hero.id}/moves`, { path });
  }

  /** A command that names no more than the hero, such as `buy`. */
  command(hero: Hero, name: string, input: object): Promise<Progress> {
    return this.post(`/api/heroes/${hero.id}/${name}`, input);
  }

  /** Only on a server with the testers' shortcuts. */
  async conjure(hero: Hero, goods: Record<string, number>, marbles?: number): Promise<void> {
    await this.command(hero, 'dev/conjure', { items: lots(goods), marbles });
  }

  /** Joins the frontier's city, with `goods` in the bank. Only on a server with the testers' shortcuts. */
  async settle(hero: Hero, trade: string, goods: Record<string, number> = {}): Promise<void> {
    await this.command(hero, 'dev/teleport', CITY);
    await this.command(hero, 'frontier/join', { trade });
    await this.stockBank(hero, goods);
  }

  /** The hero must stand in the city. Only on a server with the testers' shortcuts. */
  async stockBank(hero: Hero, goods: Record<string, number>): Promise<void> {
    for (const lot of lots(goods)) {
      for (const command of ['dev/conjure', 'frontier/deposit']) await this.command(hero, command, { items: [lot] });
    }
  }

  /** Only on a server with the testers' shortcuts. */
  async jump(seconds: number): Promise<void> {
    await this.post('/api/dev/jump', { seconds });
  }

  /** Opens a lobby of Conquest on a small world. */
  hostMatch(hero: Hero, seats: number): Promise<{ id: number; invitation: string }> {
    const world = { size: 'small', seaPercent: 45, climate: 'temperate' };
    return this.post(`/api/heroes/${hero.id}/matches`, { world, seats });
  }

  /** A command in a match of Conquest, such as `lobby` or `start`. */
  async inMatch(id: number, name: string, input: object = {}): Promise<void> {
    await this.post(`/api/matches/${id}/${name}`, input);
  }

  /** The units of the player's seat. */
  async troops(id: number): Promise<Troop[]> {
    return (await this.get<{ play: { outlook: { troops: Troop[] } } }>(`/api/matches/${id}`)).play.outlook.troops;
  }

  /** A command in the arena, such as `queue` or `challenges`. */
  inArena(hero: Hero, name: string, input: object = {}): Promise<Lobby> {
    return this.post(`/api/heroes/${hero.id}/arena/${name}`, input);
  }

  /** Gives the duel as it stands after the choice. */
  async choose({ id, round }: Pick<Duel, 'id' | 'round'>, action: string): Promise<Duel> {
    return (await this.post<{ duel: Duel }>(`/api/duels/${id}/commands`, { round, action })).duel;
  }

  /** Paces the farmland west of Coristar, where a bunny attacks on one step in ten. All miss with odds of 0.9^255. */
  async meetBunny(hero: Hero): Promise<Duel> {
    const pacing = Array.from({ length: 254 }, (_, step): Direction => (step % 2 === 0 ? 'west' : 'east'));
    const { duel } = await this.walk(hero, ['west', ...pacing]);
    if (!duel) throw new Error('Nothing attacked the hero.');
    return duel;
  }

  /** Slashes until the duel is over. That takes two rounds at least, since no one Slash fells a bunny. */
  async finish(duel: Duel): Promise<Duel> {
    while (!duel.finished) duel = await this.choose(duel, 'slash');
    return duel;
  }

  private async get<Reply>(path: string): Promise<Reply> {
    return read(await this.requests.get(path, { headers: this.headers }));
  }

  private async post<Reply>(path: string, data: object): Promise<Reply> {
    return read(await this.requests.post(path, { headers: this.headers, data }));
  }
}

export function lots(goods: Record<string, number>): { item: string; amount: number }[] {
  return Object.entries(goods).map(([item, amount]) => ({ item, amount }));
}

async function read<Reply>(answer: APIResponse): Promise<Reply> {
  if (!answer.ok()) throw new Error(`${answer.url()} answered ${answer.status()}: ${await answer.text()}`);
  return (await answer.json()) as Reply;
}
