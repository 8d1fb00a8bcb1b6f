// Orbs at the forge, the public rolls and the armoury.

import { button, field, heading, link, notice } from './game/controls.ts';
import { expect, test } from './harness/test.ts';

test.use({ dev: true });

test('a hero sees the odds, forges a piece and wears it, and salvages another', async ({ page, player, press }) => {
  const hero = await player.makeHero();
  await player.conjure(hero, { orb: 31, 'iron-sword': 1 });
  await page.goto(`/heroes/${hero.id}/town`);
  await press(page.locator('.signs').getByRole('link', { name: 'Forge' }));
  const [odds, strike] = [page.locator('.grade-odds li'), page.getByRole('button', { name: /^Forge/ })];

  await expect(strike).toBeInViewport({ ratio: 1 });

  // At D's price, three candidates all stay below D with 0.75³, and none is below E.
  await expect(odds.nth(0)).toHaveText(/F\s*0%/);
  await expect(odds.nth(1)).toHaveText(/E\s*42.188%/);
  await page.getByRole('slider').press('End');
  await expect(odds.nth(6)).toHaveText(/S\s*57.813%/);
  await expect(strike).toHaveAttribute('aria-disabled', 'true');

  await press(button(page, 'Buy a grade'));
  await press(page.getByRole('button', { name: /^D / }));
  await page.getByLabel('Kind').selectOption('Katana');
  await press(strike);
  await expect(page.locator('.anvil')).toContainText(/Katana\s*Grade D · Main hand/);
  await press(button(page, 'Wear'));
  await expect(page.locator('.anvil')).toContainText('You are wearing it.');
  expect((await player.hero(hero.id)).belongings.worn['main-hand']).toMatch(/^katana\.\w+\.D\..*\.forged$/);

  await press(page.getByRole('checkbox', { name: /Iron Sword/ }));
  await press(page.getByRole('button', { name: /^Salvage the marked/ }));
  await expect(notice(page)).toContainText('Salvaged: Iron Sword. You get 2 orbs.');
  await page.reload();
  await expect(page.getByRole('heading', { name: /^Your order/ })).toContainText('8');
  await expect(page.getByText('Carried towards the next orb: 0.5')).toBeVisible();
});

test("a visitor's roll is the API's, survives a reload, and a bad seed is named", async ({ page, request, press }) => {
  await page.goto('/');
  await press(link(page, 'Rolls'));
  await expect(page).toHaveURL(/seed=\d+&contentVersion=\w+$/);
  const seed = '18446744073709551615';
  await field(page, 'Seed').fill(seed);
  await press(button(page, 'Roll this seed'));
  const { name } = (await (await request.get(`/api/roll/character?seed=${seed}`)).json()) as { name: string };
  await expect(heading(page, name)).toBeVisible();
  await page.reload();
  await expect(heading(page, name)).toBeVisible();

  await field(page, 'Seed').fill('-1');
  await press(button(page, 'Roll this seed'));
  await expect(page.getByRole('alert')).toHaveText(`“seed” must be a whole number from 0 to ${seed}.`);
});

test('the armoury ranks by any measure, and opens a kind', async ({ page, press }) => {
  const rows = page.locator('.placing');
  await page.goto('/armoury?by=block-chance');
  await expect(rows.first()).toHaveText(/Tower Shield.*35%/);
  await press(button(page, 'Highest first'));
  await expect(rows.first()).toHaveText(/15%/);

  await page.goto('/armoury?by=launch-speed');
  await press(link(page, 'Launched'));
  await press(rows.first());
  await expect(page.getByRole('dialog', { name: 'Rifle' })).toContainText(/Launch speed\s*120/);
});
