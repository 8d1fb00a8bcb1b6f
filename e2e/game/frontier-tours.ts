// The tours of the frontier's screens.

import type { Page } from '@playwright/test';
import { guide, type Inspector } from './guide.ts';
import { CITY, lots, type Player } from './player.ts';

const HOUR = 60 * 60;

/** It needs a server with the testers' shortcuts. */
export async function tourAsCitizen(page: Page, player: Player, rival: Player, inspector: Inspector): Promise<void> {
  const { visit, open } = guide(page, inspector);
  const [hero, friend] = [await player.makeHero(), await rival.makeHero('Miroslava Vladimirovna')];
  const city = `/heroes/${hero.id}/city`;
  await player.command(hero, 'dev/teleport', CITY);
  await visit('the trades', city, '.calling');

  const well = { 'log-pine': 300, fieldstone: 80, thatch: 70, 'hide-deer': 50, rope: 1 };
  await player.settle(hero, 'homesteader', { ...well, 'potion-farming-1': 2, 'ore-copper': 9, 'scythe-copper': 1 });
  await rival.settle(friend, 'builder', { 'log-pine': 200 });
  await player.command(hero, 'frontier/deposit', { marbles: 15 });
  await player.command(hero, 'city/fund', { building: 'well', marbles: 3, items: lots(well) });
  await rival.command(friend, 'frontier/job', { task: { kind: 'tend', fire: 'kitchen', log: 'log-pine' } });
  await rival.command(friend, 'orders', { kind: 'materials', item: 'barley', amount: 500 });
  await rival.command(friend, 'orders', { kind: 'crafting', item: 'jewellers-bench-enchanted', amount: 1 });
  await player.command(hero, 'orders', { kind: 'materials', item: 'candle', amount: 2, reward: 10 });
  await player.command(hero, 'frontier/job', { task: { kind: 'make', item: 'barley', second: 'thatch' }, amount: 90 });
  await player.command(hero, 'frontier/next', { task: { kind: 'make', item: 'fibre-flax' } });
  await player.jump(3 * HOUR);

  await visit('a citizen’s day', `/heroes/${hero.id}/today`, '.matters li');
  await visit('the report', city, 'dialog .job-report');
  await open('dialog [autofocus]', 'the town', '.township:not(:has(~ dialog))');
  await open('.city-plot', 'a building', 'dialog .price');
  await visit('farming', `${city}?at=work`, '.jobs');
  await open('.jobs button', 'a crop', 'dialog .job-figures');
  await visit('smithing', `${city}?at=work&discipline=smithing`, '.jobs');
  await open('.jobs button', 'a craft', 'dialog .price');
  await visit('the fires', `${city}?at=fires`, '.keepers li');
  await visit('the frontier bank', `${city}?at=bank`, '.vaults');
  await open('.pack .pick', 'handling goods', 'dialog .giving');
  await visit('the orders', `${city}?at=orders`, '.order-note');
  await open('.order-board header button', 'posting an order', 'dialog fieldset');
  await visit('the people', `${city}?at=people`, '.tidings li');
}

/** Only on a server with the testers' shortcuts. */
export async function tourAsSoldier(page: Page, player: Player, rival: Player, inspector: Inspector): Promise<void> {
  const { visit, open } = guide(page, inspector);
  const [hero, friend] = [await player.makeHero(), await rival.makeHero('Miroslava Vladimirovna')];
  const city = `/heroes/${hero.id}/city`;
  await player.settle(hero, 'builder', { 'meal-perch': 50, 'bones-1': 20 });
  await rival.settle(friend, 'ranger');
  await rival.command(friend, 'frontier/job', { task: { kind: 'fight', enemy: 'old-thornheart' } });
  await visit('the expeditions', `${city}?at=fight`, '.party-cards li');
  await open('.jobs li:last-child button', 'an enemy', 'dialog .price');
  await visit('the troubles', `${city}?at=fight&tab=frontier`, '.jobs li');
  await visit('the prayers', `${city}?at=fight&tab=prayer`, '.jobs li');
  await visit('the defence', `${city}?at=defence`, '.next-raid');

  await player.command(hero, 'party/hire', { hirelings: 3 });
  await player.command(hero, 'frontier/job', { task: { kind: 'fight', enemy: 'goblin-scavenger' } });
  await player.jump(5 * 60);
  await visit('a party fight', `${city}?at=fight&tab=past`, '.melee:has(.knacks)');
  await open('.past-fights a', 'its replay', '.party-theatre .fighter-frame');

  await player.command(hero, 'party/leave', {});
  await player.jump(51 * HOUR);
  await visit('a raid', `${city}?at=defence`, 'dialog .siege');
}
