// The core loop, all through the screens: gather, fight, craft, sell, buy, wear and bank.

import type { Page } from '@playwright/test';
import { Board } from './game/board.ts';
import { button, heading, link, notice, openAhead } from './game/controls.ts';
import type { Position } from './game/player.ts';
import { Walker } from './game/walker.ts';
import { expect, test } from './harness/test.ts';

const CORISTAR = { x: 13, y: 37 };
const WHEAT_FOR_BREAD = 4;

/** Every field of farmland. */
async function farmland(page: Page): Promise<Position[]> {
  const { map } = (await (await page.request.get('/api/content')).json()) as { map: { rows: string[] } };
  return map.rows.flatMap((row, y) => Array.from(row.matchAll(/=/g), ({ index: x }) => ({ x, y })));
}

function takeNearest(fields: Position[], here: Position): Position {
  const steps = ({ x, y }: Position) => Math.abs(x - here.x) + Math.abs(y - here.y);
  const nearest = fields.sort((one, other) => steps(one) - steps(other)).shift();
  if (!nearest) throw new Error('Every field has been searched.');
  return nearest;
}

test('a hero gathers, fights, bakes bread, sells it, buys boots and banks', async ({
  page,
  player,
  press,
  hasTouch,
}) => {
  const hero = await player.makeHero();
  const walker = new Walker(page, press, new Board(page, hasTouch), hero);
  const pick = (place: string, name: string) => press(page.locator(place).getByRole('button', { name }));
  await page.goto(`/heroes/${hero.id}/world`);
  await expect(heading(page, 'First Finds')).toBeVisible();

  await test.step('search the farmland for wheat', async () => {
    const fields = await farmland(page);
    while (walker.carries('wheat') < WHEAT_FOR_BREAD) {
      await walker.goTo(takeNearest(fields, walker.hero.position));
      await walker.search();
    }
    await expect(page.locator('.at.used').first()).toBeAttached();
    await expect(heading(page, 'First Finds')).toHaveCount(0);
  });

  await test.step('fight, if nothing has attacked yet', async () => {
    while (walker.duels === 0) await walker.step(walker.hero.position.x > 11 ? 'west' : 'east');
    await walker.goTo(CORISTAR);
  });

  await test.step('the tree of bread sends the hero for yeast, and crafts the flour', async () => {
    await openAhead(page, press, 'Craft');
    await page.getByRole('searchbox').fill('brea');
    await press(page.locator('.index').getByRole('link', { name: 'Bread' }).first());
    await press(page.locator('.tree').getByRole('button', { name: 'Craft' }));
    await expect(notice(page)).toContainText('Crafted: Flour ×2');
    await expect(page.locator('.shortfall strong')).toHaveText(['Yeast ×1']);
    await press(link(page, 'Buy'));
    await pick('.shelves', 'Yeast');
    await pick('.item-card', 'Buy');
    await expect(notice(page)).toContainText('Bought: Yeast');
    await page.goBack();
    await press(button(page, 'Craft'));
    await expect(notice(page)).toContainText('Crafted: Bread');
  });

  await test.step('sell the bread', async () => {
    await press(link(page, 'Town'));
    const { marbles } = await player.hero(hero.id);
    await pick('.pack', 'Bread');
    await pick('.item-card', 'Sell');
    // Four wheat take 3.92 visits at 5.75 marbles, and the yeast cost 2.
    await expect(notice(page)).toContainText('The sale brings 25 marbles');
    expect((await player.hero(hero.id)).marbles).toBe(marbles + 25);
  });

  await test.step('buy boots, and compare them before they are put on', async () => {
    await press(link(page, 'Armour'));
    await pick('.shelves', 'Wool Boots');
    await press(page.locator('.item-card').getByRole('button', { name: /^Buy\s*24/ }));
    await expect(notice(page)).toContainText('Bought:');
    await press(link(page, 'Bag'));
    await press(button(page, 'Gear'));
    await press(page.locator('.pack').getByRole('button', { name: 'Wool Boots' }).last());
    await expect(page.getByRole('row', { name: 'Agility' })).toContainText('+4');
    await press(button(page, 'Wear'));
    await expect.poll(() => player.hero(hero.id)).toMatchObject({ belongings: { worn: { feet: 'wool-boots' } } });
  });

  await test.step('bank ten marbles', async () => {
    await press(link(page, 'Town'));
    await press(link(page, 'Bank'));
    await page.getByRole('group', { name: 'Pay in' }).getByRole('textbox').fill('10');
    await press(button(page, 'Pay in'));
    await expect(page.locator('.balance')).toContainText('10');
    await page.reload();
    await expect(page.locator('.balance')).toContainText('10');
  });
});
