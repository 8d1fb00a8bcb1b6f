// The manual's pictures. Each scene is played on a server of its own, and saved under its name.

import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Board } from '../game/board.ts';
import { Planet } from '../game/conquest.ts';
import { button } from '../game/controls.ts';
import { loadTheDice } from '../game/dice.ts';
import { lots } from '../game/player.ts';
import { expect, test } from '../harness/test.ts';

const FOLDER = join(import.meta.dirname, '../../docs/pictures');
const HOUR = 60 * 60;
/** The map is painted piece by piece, and nothing says when that is done. */
const SETTLING_MILLISECONDS = 5000;

test.use({ dev: true });

test.beforeEach(({ page }) => loadTheDice(page));

test.afterEach(async ({ page }, { title, status }) => {
  if (status !== 'passed') return;
  await page.evaluate(() => document.querySelector('.dev-bar')?.remove());
  await pause(SETTLING_MILLISECONDS);
  await page.screenshot({ path: join(FOLDER, `${title}.jpg`), quality: 80 });
});

test('duel', async ({ page }) => {
  const board = new Board(page, false);
  await page.goto('/practice?race=elf&class=mage');
  await board.play(board.skills.nth(1));
  await board.aim(board.skills.nth(2));
});

test('kingdom', async ({ page, player }) => {
  const hero = await player.makeHero();
  await page.goto(`/heroes/${hero.id}/world?x=18&y=35`);
  await expect(page.getByRole('button', { name: /^Walk/ })).toBeVisible();
});

test('town', async ({ page, player, press }) => {
  const hero = await player.makeHero();
  await player.conjure(hero, { salt: 3, flax: 7, 'birch-plank': 4, apple: 2, 'small-health-potion': 2 }, 240);
  await page.goto(`/heroes/${hero.id}/town?at=weaponsmith`);
  await press(page.locator('.shelves .pick').nth(2));
  await expect(page.locator('.item-card')).toBeVisible();
});

test('hunt', async ({ page, press }) => {
  await page.clock.install();
  await page.goto('/hunts/practice');
  await expect(button(page, 'Start')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await press(button(page, 'Start'));
  await page.clock.runFor(2600);
  await page.keyboard.press('Digit3');
  await page.clock.runFor(300);
  await expect(page.locator('.beast .halo')).toBeVisible();
});

test('city', async ({ page, player, rival }) => {
  const [hero, friend] = [await player.makeHero(), await rival.makeHero('Borin')];
  const well = { 'log-pine': 300, fieldstone: 80, thatch: 70, 'hide-deer': 50, rope: 1 };
  await player.settle(hero, 'miner', well);
  await rival.settle(friend, 'builder', { 'log-pine': 200 });
  await player.command(hero, 'frontier/deposit', { marbles: 15 });
  await player.command(hero, 'city/fund', { building: 'well', marbles: 3, items: lots(well) });
  await player.command(hero, 'frontier/job', { task: { kind: 'make', item: 'ore-copper' } });
  await rival.command(friend, 'frontier/job', { task: { kind: 'tend', fire: 'forge', log: 'log-pine' } });
  await player.jump(3 * HOUR);
  await page.goto(`/heroes/${hero.id}/city`);
  await page.locator('dialog [autofocus]').click();
  await expect(page.locator('.township:not(:has(~ dialog))')).toBeVisible();
});

test('conquest', async ({ page, press }) => {
  const planet = new Planet(page, press);
  await page.goto('/conquest');
  await press(button(page, 'A guided first match'));
  await planet.choose('Engineer');
});

test('today', async ({ page, player, rival, press }) => {
  const [hero, friend] = [await player.makeHero(), await rival.makeHero('Borin')];
  await player.settle(hero, 'miner');
  await rival.settle(friend, 'builder');
  await player.command(hero, 'frontier/job', { task: { kind: 'make', item: 'ore-copper' }, amount: 50 });
  await player.jump(51 * HOUR);
  await rival.command(friend, 'orders', { kind: 'materials', item: 'ore-copper', amount: 5 });
  await rival.inArena(friend, 'challenges', { opponent: hero.name });
  await page.goto(`/heroes/${hero.id}/today`);
  await press(button(page, 'Look ahead'));
  await expect(page.locator('.matters li')).toHaveCount(4);
});
