// Naming heroes and retiring them.

import { button, field, heading, link, openFromMore } from './game/controls.ts';
import { expect, test } from './harness/test.ts';

test('a name that looks like a taken one is refused', async ({ page, player, press, watch }) => {
  await player.makeHero('Grasha');
  const withCyrillicA = 'Gr\u0430sh\u0430';
  await page.goto('/heroes/new');
  await field(page, 'Hero’s name').fill(withCyrillicA);
  watch.allowOne('/api/heroes', 409);
  await press(button(page, 'Set out'));
  await expect(page.getByRole('alert')).toHaveText('That name, or one that looks like it, is taken.');
  await expect(field(page, 'Hero’s name')).toHaveValue(withCyrillicA);
});

test('retiring a hero frees the place and the name', async ({ page, player, press }) => {
  const [retiring, staying] = [await player.makeHero('Grasha'), await player.makeHero('Borin')];
  await page.goto(`/heroes/${retiring.id}`);
  await press(page.getByText('Retire this hero'));
  await expect(page.getByText('This cannot be undone.')).toBeVisible();
  await press(button(page, 'Retire Grasha for good'));

  await expect(page.getByText('4 places are free')).toBeVisible();
  await expect(heading(page, staying.name)).toBeVisible();
  await expect(heading(page, retiring.name)).toHaveCount(0);
  expect(await player.makeHero(retiring.name)).toMatchObject({ name: retiring.name });
});

test('trying a build and coming back finds it still chosen', async ({ page, player, press }) => {
  await player.makeHero();
  await page.goto('/heroes/new');
  await press(page.getByRole('radio', { name: 'Gnome' }));
  await press(page.getByRole('radio', { name: 'Bard' }));
  await press(link(page, 'Try this build in a practice duel'));
  await expect(heading(page, 'Wanderer')).toBeVisible();
  await page.goBack();
  await expect(heading(page, 'Gnome Bard')).toBeVisible();
});

test('the settings lead back to the screen that they were opened from', async ({ page, player, press }) => {
  const hero = await player.makeHero();
  await page.goto(`/heroes/${hero.id}/duels`);
  await openFromMore(page, press, 'Settings');
  await press(link(page, 'Back'));
  await expect(page).toHaveURL(`/heroes/${hero.id}/duels`);
});
