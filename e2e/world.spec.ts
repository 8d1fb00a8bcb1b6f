// Walking and the map. These journeys keep to the roads, where no dice are rolled.

import { button, heading, link, notice } from './game/controls.ts';
import { fieldCard, pickInWorld, pickOnFullMap } from './game/maps.ts';
import type { Direction } from './game/player.ts';
import { expect, test } from './harness/test.ts';

const LEGS_TO_SALTMERE: [Direction, number][] = [
  ['east', 2],
  ['north', 2],
  ['west', 1],
  ['north', 1],
  ['west', 2],
  ['north', 3],
  ['west', 2],
  ['north', 3],
  ['west', 2],
];

test('picking a far field on the road walks there', async ({ page, player, press, hasTouch }) => {
  const hero = await player.makeHero();
  const goal = { x: 16, y: 37 };
  await page.goto(`/heroes/${hero.id}/world`);
  await expect(heading(page, 'Coristar')).toBeVisible();

  if (hasTouch) {
    await pickInWorld(page, press, goal);
    await expect(button(page, 'Walk 3 steps')).toBeVisible();
    expect((await player.hero(hero.id)).position, 'the first tap only previews').toEqual(hero.position);
  }
  await pickInWorld(page, press, goal);
  await expect.poll(() => player.hero(hero.id)).toMatchObject({ position: goal, duelId: null });
  await expect(page.locator('.pawn:has(.medal)')).toHaveCSS('--x', `${goal.x}`);
  await expect(page.locator('.pawn:has(.medal)')).toHaveCSS('--y', `${goal.y}`);
  await expect(fieldCard(page)).toContainText(`Field ${goal.x}, ${goal.y}`);
  await expect(heading(page, 'Road')).toBeVisible();
});

test('a step into the sea says why not, and moves nothing', async ({ page, player, hasTouch }) => {
  const road = LEGS_TO_SALTMERE.flatMap(([direction, steps]) => Array<Direction>(steps).fill(direction));
  const { hero } = await player.walk(await player.makeHero(), road);
  await page.goto(`/heroes/${hero.id}/world`);
  await expect(heading(page, 'Saltmere')).toBeVisible();

  const seawards = button(page, 'Step west');
  await expect(seawards).toBeDisabled();
  await (hasTouch ? seawards.tap({ force: true }) : page.keyboard.press('ArrowLeft'));
  await expect(notice(page)).toHaveText('Nobody can walk there.');
  await expect(fieldCard(page)).toContainText('Field 8, 28');
  expect(await player.hero(hero.id)).toEqual(hero);
});

test('the full map has a legend, and names what is picked', async ({ page, player, press }) => {
  const hero = await player.makeHero();
  await page.goto(`/heroes/${hero.id}/world`);
  await press(link(page, 'Open the whole map'));
  await expect(page.locator('.legend').getByRole('listitem')).toHaveCount(24);

  await pickOnFullMap(page, press, { x: 11, y: 37 });
  await expect(fieldCard(page), 'two steps with one ambush in ten each').toContainText('ambush 19%, up to level 1');
  await pickOnFullMap(page, press, { x: 46, y: 5 });
  await expect(fieldCard(page)).toContainText('Field 46, 5');
  await expect(heading(page, 'Sand Citadel')).toBeVisible();
  await expect(fieldCard(page).getByRole('strong')).toContainText('Overlord');
});
