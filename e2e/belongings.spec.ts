// Potions, gifts, buying back, and the codex.

import { Board } from './game/board.ts';
import { button, heading, link, notice } from './game/controls.ts';
import { expect, test } from './harness/test.ts';

test('a potion is drunk in place of a skill', async ({ page, player, hasTouch }) => {
  const [hero, board] = [await player.makeHero(), new Board(page, hasTouch)];
  await player.command(await player.makeHero('Borin'), 'give', { to: hero.id, marbles: 20 });
  await player.command(hero, 'buy', { vendor: 'apothecary', item: 'small-health-potion', amount: 1 });
  await page.goto(`/duels/${(await player.meetBunny(hero)).id}`);
  await board.play(board.skill('Slash'));
  await board.play(button(page, 'Small Health Potion ×1'));
  await expect(board.rounds.last()).toContainText('Small Health Potion');
  await expect(button(page, 'Small Health Potion ×0')).toBeDisabled();
  expect((await player.hero(hero.id)).belongings.kit).toEqual([]);
});

test('a hero on the same field is given marbles, and hears of it', async ({ page, player, press }) => {
  const [giver, taker] = [await player.makeHero(), await player.makeHero('Borin')];
  await page.goto(`/heroes/${giver.id}/world`);
  await press(link(page, 'A gift for Borin'));
  await page.getByRole('textbox').fill('7');
  await press(button(page, 'Give marbles'));
  await expect.poll(() => player.hero(taker.id)).toMatchObject({ marbles: 27 });
  await page.goto(`/heroes/${taker.id}/world`);
  await expect(notice(page)).toContainText('A gift from Grasha: 7 marbles');
});

test('a wrong amount says why, and a sale can be undone', async ({ page, player, press }) => {
  const hero = await player.makeHero();
  await player.command(hero, 'buy', { vendor: 'merchant', item: 'salt', amount: 5 });
  const card = page.locator('.item-card');
  await page.goto(`/heroes/${hero.id}/town`);
  await press(page.locator('.pack').getByRole('button', { name: 'Salt ×5' }));
  await card.getByRole('textbox').fill('6');
  await expect(card).toContainText('Salt: that takes 6, and you have 5.');
  await press(button(page, 'All'));
  await press(card.getByRole('button', { name: 'Sell' }));
  await press(page.locator('.held').getByRole('button', { name: 'Salt ×5' }));
  await press(card.getByRole('button', { name: 'Buy back' }));
  await expect.poll(() => player.hero(hero.id)).toMatchObject({ marbles: 10, belongings: { bag: [{ count: 5 }] } });
});

test('a visitor searches the codex, and follows a good to where it comes from', async ({ page, press }) => {
  await page.goto('/');
  await press(link(page, 'Codex'));
  await page.getByRole('searchbox').fill('SAND ore');
  await press(link(page, 'Sand Ore'));
  await expect(page.getByRole('article')).toContainText('Sells for 202 marbles');
  await expect(page.getByRole('article').getByRole('link', { name: 'Sandglass' })).toBeVisible();
  await press(page.getByRole('article').getByRole('link', { name: 'Overlord' }));
  await page.reload();
  await expect(heading(page, 'Overlord')).toBeVisible();
});

test('a double click buys once', async ({ page, player }) => {
  const hero = await player.makeHero();
  await page.goto(`/heroes/${hero.id}/town?at=merchant`);
  await button(page, 'Salt, grade F').click();
  const buy = page.locator('.item-card').getByRole('button', { name: 'Buy' });
  await buy.click({ position: { x: 20, y: 42 } });
  await expect(notice(page)).toContainText('Bought: Salt');
  await buy.dispatchEvent('click', { detail: 2 });
  await page.reload();
  await expect(page.locator('.bar .marbles')).toContainText('18');
});
