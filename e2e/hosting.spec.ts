// What a host's choices look like in the browser.

import type { Page } from '@playwright/test';
import { Board } from './game/board.ts';
import { button, field, heading, link } from './game/controls.ts';
import { ACCOUNT, Player } from './game/player.ts';
import { expect, type Press, test } from './harness/test.ts';

async function signUp(page: Page, press: Press): Promise<void> {
  await field(page, 'Account name').fill(ACCOUNT.name);
  await field(page, 'Password').fill(ACCOUNT.password);
  await press(button(page, 'Sign up'));
}

test.describe('over plain HTTP from another machine', () => {
  test.use({ host: 'sandglass.test' });

  test('a friend signs up, stays signed in and fights a duel', async ({ page, press, hasTouch }) => {
    await page.goto('/sign-up');
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await signUp(page, press);
    await press(button(page, 'I have kept it'));
    await field(page, 'Hero’s name').fill('Grasha');
    await press(button(page, 'Set out'));
    await page.waitForURL(/heroes\/1\//);
    await page.goto('/heroes/1/arena');
    await press(button(page, 'Fight the house champion'));
    const board = new Board(page, hasTouch);
    await board.playToTheEnd();
    await page.goto('/replays/1');
    await expect(board.seal).toContainText('Verified');
  });
});

test('a phone finds all that it needs to put the game on its home screen', async ({ page, context }) => {
  await page.goto('/');
  const { errors, data = '' } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data) as { display: string; icons: { src: string; sizes: string }[] };
  const sizeOf = async (src: string) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return `${width}x${height}`;
  };
  expect([errors, display, icons.map(({ sizes }) => sizes)]).toEqual([[], 'standalone', ['192x192', '512x512']]);
  for (const { src, sizes } of icons) expect(await page.evaluate(sizeOf, src)).toBe(sizes);
});

test.describe('by invitation', () => {
  test.use({ flags: { serve: ['--registration', 'invite'] } });

  test('signing up takes a code from the host', async ({ page, server, press, watch }) => {
    await page.goto('/sign-up');
    await field(page, 'Invite code').fill('a guess');
    watch.allowOne('/api/accounts', 403);
    await signUp(page, press);
    await expect(page.getByRole('alert')).toHaveText('That invite code is wrong, used or expired.');
    await field(page, 'Invite code').fill(server.admin('invite'));
    await press(button(page, 'Sign up'));
    await expect(button(page, 'I have kept it')).toBeVisible();
  });
});

test.describe('behind a proxy that signs players in', () => {
  test.use({
    flags: { serve: ['--registration', 'closed', '--remote-user', '--trusted-proxy', '127.0.0.1'] },
    extraHTTPHeaders: { 'Remote-User': 'mirela@example.org' },
  });

  test('no password is asked for', async ({ page, press }) => {
    await page.goto('/');
    await press(link(page, 'Begin your journey'));
    await press(button(page, 'Continue'));
    await expect(heading(page, 'Your heroes')).toBeVisible();
    await page.goto('/settings');
    await expect(heading(page, 'mirela@example.org')).toBeVisible();
    await expect(field(page, 'Current password')).toBeHidden();
  });
});

test('an open page notices that the server has been upgraded', async ({ page, request, server, press }) => {
  await Player.signUp(request);
  await page.goto('/sign-in');
  await field(page, 'Account name').fill(ACCOUNT.name);
  await field(page, 'Password').fill(ACCOUNT.password);
  await server.restart({ file: 'skills.toml', from: '"dmg:255"', to: '"dmg:256"' });
  await press(button(page, 'Sign in'));
  await expect(heading(page, 'Your heroes')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), press(button(page, 'Reload'))]);
  await expect(heading(page, 'Your heroes')).toBeVisible();
  await expect(button(page, 'Reload')).toBeHidden();
});

test.describe('with --dev', () => {
  test.use({ dev: true });

  test('the bar switches player, moves time and the hero, grants, levels and starts a fight', async ({
    page,
    request,
    press,
  }) => {
    const hero = await (await Player.signUp(request)).makeHero();
    const bar = page.getByRole('complementary', { name: 'Testing' });
    const shortcut = async (name: string, choices: Record<string, string>, typed: Record<string, string> = {}) => {
      for (const [label, choice] of Object.entries(choices))
        await bar.getByRole('combobox', { name: new RegExp(label) }).selectOption({ label: choice });
      for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
      await Promise.all([page.waitForEvent('load'), press(button(page, name))]);
    };
    await page.goto('/');
    await press(button(page, 'Testing'));
    await shortcut('Switch', { Player: ACCOUNT.name });
    await expect(heading(page, hero.name)).toBeVisible();
    await page.goto(`/heroes/${hero.id}/world`);
    const now = async () => ((await (await request.get('/api/server')).json()) as { now: number }).now;
    const before = await now();
    await shortcut('Jump ahead', {});
    expect(await now()).toBeGreaterThanOrEqual(before + 3600);
    await shortcut('Teleport', {}, { X: '23', Y: '12' });
    await shortcut('Grant', { Goods: 'Marbles' }, { Amount: '480' });
    await shortcut('Set', {}, { Level: '12' });
    await expect(page.locator('.bar')).toContainText(/12.*500/);
    await shortcut('Fight', { Opponent: 'Overlord' });
    await expect(page.locator('.fighter').last()).toContainText('Overlord');
  });
});

test('an ordinary server has no bar', async ({ page }) => {
  await page.goto('/');
  await expect(link(page, 'Begin your journey')).toBeVisible();
  await expect(button(page, 'Testing')).toBeHidden();
});
