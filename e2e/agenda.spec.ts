// The home screen says what waits, and the quests introduce the places one at a time.

import type { Page } from '@playwright/test';
import { Board } from './game/board.ts';
import { button, heading, link, notice } from './game/controls.ts';
import { Walker } from './game/walker.ts';
import { expect, test } from './harness/test.ts';

const HOUR = 60 * 60;

const tabs = (page: Page) => page.locator('.nav > a');
const matter = (page: Page, name: string) => page.locator('.matters').getByRole('link', { name });

test.use({ dev: true });

test('a newcomer has three tabs, and the second quest brings the town', async ({ page, player, press, hasTouch }) => {
  const hero = await player.makeHero();
  await page.goto('/heroes');
  await press(page.getByRole('link', { name: /Grasha/ }));
  await expect(page.getByText('Nothing needs you just now.')).toBeVisible();
  await expect(heading(page, 'First Finds')).toBeVisible();
  await expect(tabs(page)).toHaveText(['Today', 'World', 'Bag']);

  for (const x of [11, 12]) {
    await player.command(hero, 'dev/teleport', { x, y: 38 });
    await player.command(hero, 'gather', { action: 'search' });
  }
  const { hero: searcher } = await player.command(hero, 'dev/teleport', { x: 12, y: 37 });
  await press(link(page, 'World'));
  await new Walker(page, press, new Board(page, hasTouch), searcher).search();
  await expect(notice(page)).toContainText('A new place: Town.');
  await expect(tabs(page)).toHaveText(['Today', 'World', 'Town', 'Bag']);

  await press(link(page, 'Today'));
  await expect(page.locator('.places .new h3')).toHaveText(['Town']);
  await press(page.locator('.places .new a'));
  await expect(heading(page, 'The nearest town is Coristar')).toBeVisible();
});

test('where a quest needs a fight, its button looks for one', async ({ page, player, press }) => {
  const hero = await player.makeHero();
  for (const field of [
    { x: 11, y: 38 },
    { x: 12, y: 38 },
    { x: 12, y: 37 },
  ]) {
    await player.command(hero, 'dev/teleport', field);
    await player.command(hero, 'gather', { action: 'search' });
  }
  await page.goto(`/heroes/${hero.id}/world`);
  await expect(page.locator('.quest')).toContainText('Pace about here until something attacks.');
  // A prowl may meet nothing.
  await expect(async () => {
    if (!(await player.hero(hero.id)).duelId) await press(button(page, 'Look for a fight'));
    await expect(heading(page, 'Bunny may use…')).toBeVisible({ timeout: 5000 });
  }).toPass();
});

test('a finished job, an order, a turn and a raid wait on one screen', async ({ page, player, rival, press }) => {
  const [hero, friend] = [await player.makeHero(), await rival.makeHero('Borin')];
  await player.settle(hero, 'miner');
  await rival.settle(friend, 'builder');
  await player.command(hero, 'frontier/job', { task: { kind: 'make', item: 'ore-copper' }, amount: 5 });
  await player.jump(51 * HOUR);
  await rival.command(friend, 'orders', { kind: 'materials', item: 'ore-copper', amount: 5 });
  const { id, invitation } = await player.hostMatch(hero, 2);
  await rival.command(friend, 'seats', { invitation });
  await player.inMatch(id, 'start');

  await page.goto(`/heroes/${hero.id}/bag`);
  await expect(link(page, 'Today')).toHaveAttribute('title', 'Something is waiting for you');
  await press(link(page, 'Today'));
  for (const [words, landmark] of [
    ['It is your turn in round 1 of a match.', '.whose-turn'],
    ['Outmark was raided.', 'dialog .siege'],
    ['Your job has ended.', '.jobs'],
    ['You can take 1 order.', '.order-note'],
  ] as const) {
    await press(matter(page, words));
    await expect(page.locator(landmark).first()).toBeVisible();
    expect(await page.locator('dialog[open]').count()).toBeLessThan(2);
    await page.goBack();
  }

  await test.step('a challenge arrives without a reload', async () => {
    await expect(matter(page, 'It is your turn')).toBeVisible();
    await rival.inArena(friend, 'challenges', { opponent: hero.name });
    await press(matter(page, 'Borin'));
    await expect(page.getByRole('button', { name: 'Accept' })).toBeVisible();
  });
});

test.describe(() => {
  test.use({ patch: { file: 'quests.toml', from: '"gather", of = "search", count = 3', to: '"wear", count = 1' } });

  test('a quest for gear leads to the smith, or to the bag if a piece is there', async ({ page, player, press }) => {
    const hero = await player.makeHero();
    const lead = page.locator('.next-quest .button');
    await page.goto(`/heroes/${hero.id}/today`);
    await expect(lead).toHaveAttribute('href', /\/town\?at=(armourer|weaponsmith)$/);
    await player.conjure(hero, { 'wool-boots': 1 });
    await page.reload();
    await press(link(page, 'Put on what you carry'));
    await expect(page.locator('.pack').getByRole('button', { name: 'Wool Boots' })).toBeVisible();
  });
});
