// A field of one's own, from the deed to the harvest.

import { Board } from './game/board.ts';
import { button, heading, link, notice, openAhead } from './game/controls.ts';
import { fieldCard } from './game/maps.ts';
import { Walker } from './game/walker.ts';
import { expect, test } from './harness/test.ts';

/** The farmland next to Coristar. */
const FARM = { x: 12, y: 37 };

// Four measures of soil then make an apple seed certain, so that there is always a harvest.
test.use({ dev: true, patch: { file: 'homestead.toml', from: 'capPercent = 95', to: 'capPercent = 100' } });

test('a hero settles, builds, plants, walks ten moves and harvests', async ({
  page,
  otherPage,
  player,
  rival,
  press,
  hasTouch,
}) => {
  const [hero, neighbour] = [await player.makeHero(), await rival.makeHero('Borin')];
  const spot = (name: string) => page.getByRole('navigation', { name: 'Homestead' }).getByRole('link', { name });
  await player.conjure(hero, { 'birch-plank': 2, thread: 1, 'apple-seed': 1, 'fertile-soil': 4 }, 80);

  await test.step('the merchant sells the deed', async () => {
    await page.goto(`/heroes/${hero.id}/homestead`);
    await press(page.getByRole('link', { name: 'Buy a Land Deed' }));
    await press(page.locator('.shelves').getByRole('button', { name: 'Land Deed' }));
    await press(page.getByRole('button', { name: /^Buy\s*100/ }));
    await expect(notice(page)).toContainText('Bought: Land Deed');
    await openAhead(page, press, 'Homestead');
    await expect(page.getByText('Only an open field outside a town can be settled.')).toBeVisible();
  });

  await test.step("the field is settled, and is on a neighbour's map", async () => {
    await player.command(hero, 'dev/teleport', FARM);
    await press(link(page, 'World'));
    await press(link(page, 'Settle this field'));
    await press(button(page, 'Settle this field'));
    await expect(heading(page, 'Garden')).toBeVisible();
    await otherPage.goto(`/heroes/${neighbour.id}/world?x=${FARM.x}&y=${FARM.y}`);
    await expect(otherPage.getByRole('img', { name: 'Homestead: Grasha' })).toBeVisible();
    await expect(fieldCard(otherPage)).toContainText('Homestead: Grasha');
  });

  await test.step('a garden is built and planted, with the odds shown first', async () => {
    await expect(page.getByText('These goods would sell for 24 marbles.')).toBeVisible();
    await press(button(page, 'Build'));
    await press(spot('Plot 1: Bare ground'));
    await expect(page.locator('.taking')).toContainText('60%');
    for (let measure = 0; measure < 4; measure++) await press(button(page, 'More soil'));
    await expect(page.locator('.taking')).toContainText('100%');
    await press(button(page, 'Plant'));
    await expect(spot('Plot 1: 10 moves until')).toBeVisible();
  });

  await test.step('the tenth move shows that it has taken', async () => {
    await press(link(page, 'World'));
    const walker = new Walker(page, press, new Board(page, hasTouch), await player.hero(hero.id));
    for (let move = 1; move <= 10; move++) {
      await expect(notice(page)).not.toContainText('it has taken');
      await walker.step(move % 2 === 1 ? 'east' : 'west');
    }
    await expect(notice(page)).toContainText('At your homestead, it has taken: Apple Seed');
  });

  await test.step('the fruit is picked, and pays Farming', async () => {
    await press(link(page, 'Go to your homestead'));
    await press(button(page, 'Pick the fruit'));
    await expect(spot('Plot 1: Picked for today')).toBeVisible();
    expect((await player.hero(hero.id)).belongings.bag).toEqual([{ item: 'apple', count: 2 }]);
    await press(page.getByRole('link', { name: /Farming.*Level 2/ }));
    await expect(page.getByText('Next, at level 3: +2 points')).toBeVisible();
  });
});

test('a cottage heals, and a shed keeps what is put into it', async ({ page, player, press }) => {
  const hero = await player.makeHero();
  const goods = { 'oak-plank': 6, 'cut-stone': 3, 'clay-pot': 3, linen: 1, 'birch-plank': 8, basket: 3, tar: 2 };
  await player.conjure(hero, { ...goods, 'land-deed': 1, flax: 7, 'wool-belt': 1 });
  await player.command(hero, 'dev/teleport', FARM);
  await player.command(hero, 'homestead/settle', {});
  // The belt raises the most health that the hero can have, and so leaves them short of it.
  await player.command(hero, 'equip', { item: 'wool-belt' });

  await page.goto(`/heroes/${hero.id}/homestead?at=cottage`);
  await press(button(page, 'Build'));
  await press(button(page, 'Sleep'));
  await expect(page.getByText('You are at full health.')).toBeVisible();

  await press(page.getByRole('link', { name: 'Storehouse: Not built yet' }));
  await press(button(page, 'Build'));
  await press(page.locator('.pack').getByRole('button', { name: 'Flax ×7' }));
  await press(button(page, 'Put in the storehouse'));
  await press(page.locator('.stores').getByRole('button', { name: 'Flax ×7' }));
  await press(button(page, 'One fewer'));
  await press(button(page, 'Take out'));
  await expect(page.locator('.pack').getByRole('button', { name: 'Flax ×6' })).toBeVisible();
});
