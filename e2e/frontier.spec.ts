// Two friends supply and build the frontier's city.

import type { Page } from '@playwright/test';
import { button, heading, link, notice } from './game/controls.ts';
import { CITY } from './game/player.ts';
import { expect, test } from './harness/test.ts';

const HOUR = 60 * 60;

const sign = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Places in the city' }).getByRole('link', { name });
const strip = (page: Page) => page.getByRole('region', { name: 'Your job' });
const dialog = (page: Page) => page.getByRole('dialog');

test.use({ dev: true });

test('two players start jobs, jump a day, fill an order, tend a fire and raise a building', async ({
  page,
  otherPage,
  player,
  rival,
  press,
}) => {
  const [miner, builder] = [await player.makeHero(), await rival.makeHero('Borin')];
  const takeUp = async (at: Page, trade: string, job: RegExp) => {
    await press(button(at, `Join as ${trade}`));
    await press(at.getByRole('button', { name: job }));
    await expect(dialog(at)).toContainText('Next level in');
    await press(button(at, 'Start now'));
    await expect(strip(at)).toContainText('an hour');
  };
  const comeBack = async (at: Page, made: string) => {
    await at.reload();
    await expect(heading(at, 'While you were away')).toBeVisible();
    await expect(dialog(at)).toContainText(made);
    await expect(dialog(at)).toContainText(/reached level 1[5-9]/);
    await expect(dialog(at)).toContainText('Work paused after 24 hours');
    await press(button(at, 'Check in'));
    await expect(strip(at)).toContainText('Goes on until');
  };

  await test.step('each walks to the city, takes up a trade and starts a job', async () => {
    await page.goto(`/heroes/${miner.id}/city`);
    await expect(page.getByText('To join, walk to the city.')).toBeVisible();
    await player.command(miner, 'dev/teleport', CITY);
    await rival.command(builder, 'dev/teleport', CITY);
    await page.goto(`/heroes/${miner.id}/world`);
    await press(link(page, 'Enter Outmark'));
    await takeUp(page, 'Miner', /^Fieldstone/);
    await otherPage.goto(`/heroes/${builder.id}/city`);
    await takeUp(otherPage, 'Builder', /^Pine Timber/);
  });

  await test.step('a day later, each is told what was made and why the work paused', async () => {
    await player.command(miner, 'frontier/deposit', { marbles: 20 });
    await player.jump(25 * HOUR);
    await comeBack(page, 'Fieldstone');
    await comeBack(otherPage, 'Pine Timber');
  });

  await test.step('the miner asks for logs, and the builder hears of it and hands them in', async () => {
    await press(sign(page, 'Orders'));
    await press(button(page, 'Post an order'));
    await page.getByRole('combobox', { name: 'What you want' }).selectOption({ label: 'Pine Timber' });
    await page.getByRole('group', { name: 'How many' }).getByLabel('Amount').fill('100');
    await page.getByRole('group', { name: 'Reward' }).getByLabel('Amount').fill('6');
    await press(button(page, 'Pin it to the board'));

    await expect(notice(otherPage)).toContainText('Grasha has posted an order that you can take');
    await press(link(otherPage, '1 order waits for this skill'));
    await press(button(otherPage, 'Hand in 100'));
    await expect(notice(otherPage)).toContainText('Paid: 6 marbles');
    await expect(notice(page)).toContainText('Your order has been filled');
    await expect(page.getByText('The board is empty.')).toBeVisible();
    await press(sign(page, 'Bank'));
    await expect(button(page, 'Pine Timber ×100')).toBeVisible();
  });

  await test.step("the builder's pile heats the forge for the miner", async () => {
    const forge = (at: Page) => at.locator('.shared-fire', { has: heading(at, 'Forge') });
    await press(sign(otherPage, 'Fires'));
    await expect(forge(otherPage)).toContainText('Cold');
    await press(forge(otherPage).getByRole('button', { name: 'Tend it' }));
    await expect(strip(otherPage)).toContainText('Tending: Forge');
    await player.jump(10 * 60);
    await page.goto(`/heroes/${miner.id}/city?at=fires`);
    await expect(forge(page)).toContainText('Red flame');
    await expect(forge(page)).toContainText('Borin');
  });

  await test.step('both fill the fund of the well, and the builder raises it', async () => {
    await rival.stockBank(builder, { thatch: 70, 'hide-deer': 50, rope: 1 });
    for (const [at, hero] of [
      [page, miner],
      [otherPage, builder],
    ] as const) {
      await at.goto(`/heroes/${hero.id}/city`);
      await press(button(at, 'Well'));
      await press(button(at, 'Give what I have'));
      await expect(button(at, 'Give what I have')).toBeHidden();
      await press(button(at, 'Close'));
    }
    await expect(page.getByText('Well, level 1')).toBeVisible();
    await press(otherPage.locator('.building-site').getByRole('button', { name: 'Work there' }));
    await expect(strip(otherPage)).toContainText('Building site');
    await player.jump(HOUR);
    await expect(button(page, 'Well 1')).toBeVisible();
    await press(sign(page, 'People'));
    await expect(page.getByText('Finished: Well, level 1!')).toBeVisible();
    await expect(page.getByText(/Grasha.? gives to a fund/)).toBeVisible();
  });
});

test('goods are sold, given away, and put to use from the bank', async ({ page, player, rival, press }) => {
  const [hero, friend] = [await player.makeHero(), await rival.makeHero('Borin')];
  await player.settle(hero, 'miner', { 'ore-copper': 400, 'pickaxe-copper': 1, thatch: 5 });
  await rival.settle(friend, 'ranger');
  await page.goto(`/heroes/${hero.id}/city?at=bank`);

  await press(button(page, 'Raw Copper ×400'));
  await press(button(page, 'Sell for 18 marbles'));
  await expect(page.locator('.pack .purse')).toContainText('18');

  await press(button(page, 'Thatch ×5'));
  await press(button(page, 'Give'));
  await expect(page.getByText('1 of 12 slots')).toBeVisible();

  await press(page.getByRole('button', { name: /^Copper Pickaxe/ }));
  await press(button(page, 'Put to use'));
  await press(sign(page, 'Work'));
  await expect(page.getByText('Tool: Copper Pickaxe')).toBeVisible();

  await press(page.getByRole('link', { name: /^Smithing/ }));
  await press(page.getByRole('button', { name: /^Copper Ingot/ }));
  await expect(dialog(page)).toContainText('Your bank lacks materials');
});
