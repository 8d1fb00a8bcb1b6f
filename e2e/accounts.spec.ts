// Getting into an account, staying in it and leaving it.

import type { Page } from '@playwright/test';
import { button, field, heading, link, notice, openFromMore } from './game/controls.ts';
import { ACCOUNT, Player } from './game/player.ts';
import { expect, type Press, test } from './harness/test.ts';

const NEW_PASSWORD = 'the first hour of dawn';

async function signIn(page: Page, press: Press, password: string): Promise<void> {
  await field(page, 'Account name').fill(ACCOUNT.name);
  await field(page, 'Password').fill(password);
  await press(button(page, 'Sign in'));
}

test('a wrong password says so and keeps the name', async ({ page, request, press, watch }) => {
  await Player.signUp(request);
  await page.goto('/sign-in');
  watch.allowOne('/api/auth/login', 401);
  await signIn(page, press, 'not the right one');
  await expect(page.getByRole('alert')).toHaveText('The name or the password is wrong.');
  await expect(field(page, 'Account name')).toHaveValue(ACCOUNT.name);

  await field(page, 'Password').fill(ACCOUNT.password);
  await press(button(page, 'Sign in'));
  await expect(heading(page, 'Your heroes')).toBeVisible();
});

test('three tabs reloaded at once stay signed in', async ({ page, context, player }) => {
  const hero = await player.makeHero();
  const tabs = [page, await context.newPage(), await context.newPage()];
  for (const tab of tabs) {
    await tab.goto('/heroes');
    await expect(heading(tab, hero.name)).toBeVisible();
  }

  // Holding the renewals back until all three are on their way makes them race in every run.
  const held: (() => void)[] = [];
  await context.route('/api/auth/refresh', async (route) => {
    await new Promise<void>((release) => {
      if (held.push(release) >= tabs.length) for (const letGo of held) letGo();
    });
    await route.continue();
  });
  await Promise.all(tabs.map((tab) => tab.reload()));
  for (const tab of tabs) await expect(heading(tab, hero.name)).toBeVisible();

  // Whichever cookie came out of the race must still be good.
  await page.reload();
  await expect(heading(page, hero.name)).toBeVisible();
});

test('after a change of password only the new one signs in', async ({ page, player, press, watch }) => {
  const hero = await player.makeHero();
  await page.goto('/settings');
  await field(page, 'Current password').fill(ACCOUNT.password);
  await field(page, 'New password').fill(NEW_PASSWORD);
  await press(button(page, 'Change password'));
  await expect(notice(page)).toContainText('The password is changed');

  await press(button(page, 'Sign out'));
  await press(link(page, 'Sign in'));
  watch.allowOne('/api/auth/login', 401);
  await signIn(page, press, ACCOUNT.password);
  await expect(page.getByRole('alert')).toHaveText('The name or the password is wrong.');
  await signIn(page, press, NEW_PASSWORD);
  await expect(heading(page, hero.name)).toBeVisible();
});

test('signing out lasts beyond a reload', async ({ page, context, player, press }) => {
  const hero = await player.makeHero();
  await page.goto(`/heroes/${hero.id}`);
  await openFromMore(page, press, 'Settings');
  await press(button(page, 'Sign out'));
  await expect(link(page, 'Begin your journey')).toBeVisible();
  expect(await context.cookies()).toEqual([]);

  await page.goto('/heroes');
  await expect(heading(page, 'Sign in')).toBeVisible();
});

test('the recovery code sets a new password and is replaced', async ({ page, request, press }) => {
  const { recoveryCode } = await Player.signUp(request);
  await page.goto('/sign-in');
  await press(link(page, 'I have forgotten my password'));
  await expect(heading(page, 'Recover account')).toBeVisible();
  await field(page, 'Account name').fill(ACCOUNT.name);
  await field(page, 'Recovery code').fill(recoveryCode);
  await field(page, 'New password').fill(NEW_PASSWORD);
  await press(button(page, 'Set new password'));

  const newCode = page.getByRole('status', { name: 'Recovery code' });
  await expect(newCode).toHaveText(/^[0-9A-Z-]{24}$/);
  await expect(newCode).not.toHaveText(recoveryCode);
  await press(button(page, 'I have kept it'));
  await expect(heading(page, 'Your heroes')).toBeVisible();
  await expect(await request.post('/api/auth/login', { data: { ...ACCOUNT, password: NEW_PASSWORD } })).toBeOK();
});

test("a signed-out visit to a hero's address arrives there after signing in", async ({ page, request, press }) => {
  const hero = await (await Player.signUp(request)).makeHero();
  await page.goto(`/heroes/${hero.id}`);
  await signIn(page, press, ACCOUNT.password);
  await expect(heading(page, hero.name)).toBeVisible();
  await expect(page).toHaveURL(`/heroes/${hero.id}`);
});

test('a tab whose account was swapped in another tab sends nothing for the new one', async ({
  page,
  context,
  player,
  press,
  watch,
}) => {
  await player.makeHero();
  await page.goto('/heroes/new');
  await field(page, 'Hero’s name').fill('Stray');
  await context.request.post('/api/auth/logout');
  await context.request.post('/api/accounts', { data: { ...ACCOUNT, name: 'Someone Else' } });

  watch.allowOne('/api/heroes', 401);
  await press(button(page, 'Set out'));
  await expect(field(page, 'Hero’s name')).toHaveValue('');
  await page.goto('/heroes');
  await expect(page.getByText('5 places are free')).toBeVisible();
});
