// Personal tokens, the export, and deleting an account.

import { readFile } from 'node:fs/promises';
import { button, field, link, notice } from './game/controls.ts';
import { ACCOUNT } from './game/player.ts';
import { expect, test } from './harness/test.ts';

test('a token is shown once, works within its scopes, and is revoked', async ({ page, request, player, press }) => {
  const hero = await player.makeHero();
  await page.goto('/settings');
  await field(page, 'What is it for?').fill('Herb bot');
  await press(page.getByRole('checkbox', { name: /^Play/ }));
  await press(button(page, 'Make a token'));
  const headers = { Authorization: `Bearer ${await field(page, 'Token').inputValue()}` };
  const send = async (command: string, data: object) =>
    (await request.post(`/api/heroes/${hero.id}/${command}`, { headers, data })).status();
  expect(await send('buy', { vendor: 'merchant', item: 'salt', amount: 1 })).toBe(403);
  expect(await send('deposit', { marbles: 1 })).toBe(200);

  await page.reload();
  await expect(page.locator('.tokens li')).toContainText(/Herb bot.*Read, Play.*Last used/);
  await expect(field(page, 'Token')).toBeHidden();
  await press(button(page, 'Revoke Herb bot'));
  expect(await send('deposit', { marbles: 1 })).toBe(200);
  await press(button(page, 'Revoke'));
  await expect(notice(page)).toContainText('The token no longer works.');
  expect(await send('deposit', { marbles: 1 })).toBe(401);
});

test('an account is exported and then deleted, and its replay stays without its name', async ({
  page,
  player,
  press,
}) => {
  const hero = await player.makeHero();
  const duel = await player.finish(await player.meetBunny(hero));
  await page.goto('/settings');
  const [download] = await Promise.all([page.waitForEvent('download'), press(button(page, 'Export'))]);
  const file: unknown = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(file).toMatchObject({ heroes: [{ name: hero.name }], replays: [{ id: duel.id }] });

  await press(page.getByText('Delete this account'));
  await page.getByLabel('to confirm').fill(ACCOUNT.name);
  await field(page, 'Your password').fill(ACCOUNT.password);
  await press(button(page, 'Delete for good'));
  await expect(link(page, 'Begin your journey')).toBeVisible();
  await page.goto(`/replays/${duel.id}`);
  await expect(page.locator('.fighter').first()).toContainText('Anonymous');
  await expect(page.locator('.seal')).toContainText('Verified');
});
