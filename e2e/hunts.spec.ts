// Hunts: the practice, won by keyboard and steered by thumb, and a hero's hunt that outlives its server.

import { execFileSync } from 'node:child_process';
import { button, heading, link } from './game/controls.ts';
import { loadTheDice } from './game/dice.ts';
import { Hunter } from './game/hunter.ts';
import { BINARY } from './harness/server.ts';
import { expect, test } from './harness/test.ts';

test('a visitor wins the practice hunt by keyboard, and its replay verifies', async ({ page, hasTouch }) => {
  test.skip(hasTouch, 'A phone has no keyboard.');
  const hunter = new Hunter(page);
  await loadTheDice(page);
  await page.clock.install();
  await page.goto('/');
  await link(page, 'Practice hunt').click();
  await expect(button(page, 'Start')).toBeFocused();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press('Enter');

  // No time passes here, so each press shows before the next tick.
  await page.keyboard.press('Digit3');
  await expect(page.locator('.bolt.frost')).toHaveCount(1);
  await page.keyboard.press('Tab');
  await expect(hunter.active).toHaveText('Warrior');
  await page.keyboard.press('Digit1');
  await expect(page.locator('.hunt-hint')).toHaveText('Too far away.');
  await expect(page.locator('.beast.fire .halo')).toBeVisible();

  await hunter.playToTheEnd();
  await page.clock.resume();
  await expect(heading(page, 'The hunt is won.')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download').click()]);
  const verdict = execFileSync(BINARY, ['replay', 'verify', await download.path()], { encoding: 'utf8' });
  expect(verdict).toMatch(
    /^Verified\. The hunters, a mage and a warrior, beat salamander in second \d+, as .* say\.\n$/,
  );

  await button(page, 'Watch the replay').click();
  await expect(heading(page, 'Verified')).toBeVisible();
  await page.getByRole('slider').press('End');
  await expect(hunter.bossHealth).toHaveText('Health 0 / 20,000');
});

test('on a phone the stick walks, and the buttons cast and swap', async ({ page, hasTouch, context }) => {
  test.skip(!hasTouch, 'Only a touch screen has the stick.');
  const [hunter, touch] = [new Hunter(page), await context.newCDPSession(page)];
  await page.goto('/hunts/practice?lair=rimehorn');
  await button(page, 'Start').tap();
  const stick = await page.locator('.stick').boundingBox();
  const thumb = { x: (stick?.x ?? 0) + (stick?.width ?? 0) - 10, y: (stick?.y ?? 0) + (stick?.height ?? 0) / 2 };
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb] });
  await expect.poll(() => hunter.east()).toBeGreaterThan(500);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.getByRole('button', { name: /Swap/ }).tap();
  await expect(hunter.active).toHaveText('Warrior');
  await page.getByRole('button', { name: /Brace/ }).tap();
  await expect(page.getByRole('button', { name: /Brace/ })).toHaveAttribute('aria-disabled', 'true');
  await button(page, 'Pause').tap();
  await expect(button(page, 'Go on')).toBeVisible();
});

test.describe(() => {
  test.use({
    dev: true,
    patch: { file: 'hunts.toml', from: 'health = 20000\nattack = 190', to: 'health = 500\nattack = 1' },
  });

  test('a hero’s hunt goes on after its server is killed, and its win pays and is ranked', async ({
    page,
    player,
    press,
    server,
    watch,
  }) => {
    const [hero, hunter] = [await player.makeHero(), new Hunter(page)];
    await player.command(hero, 'dev/teleport', { x: 13, y: 26 });
    await page.goto(`/heroes/${hero.id}/world`);
    await press(link(page, 'Go to the lair'));
    await expect(page.getByText('Wins that still pay here today: 2 of 2')).toBeVisible();
    await press(button(page, 'Begin the hunt'));
    await press(button(page, 'Start'));
    await press(page.getByRole('button', { name: /Swap/ }));
    await expect(hunter.active).toHaveText('Mage');
    await expect.poll(async () => (await player.hunt(1)).fray.active).toBe(1);

    watch.allowOutage();
    await server.restart();
    await expect(page.getByText('The connection was lost.')).toBeVisible();
    await press(button(page, 'Go on'));
    await expect(button(page, 'Go on')).toBeHidden();
    await expect(hunter.active).toHaveText('Mage');
    await page.keyboard.down('Digit1');
    await page.keyboard.down('Digit3');
    await expect(heading(page, 'The hunt is won.')).toBeVisible();
    await expect(hunter.ending).toContainText('Ember Scale');

    await press(link(page, 'Back to the lair'));
    await expect(page.getByText('Wins that still pay here today: 1 of 2')).toBeVisible();
    await press(page.locator('.ranked').getByRole('link', { name: /Grasha/ }));
    await expect(page.locator('.seal')).toContainText('The dice are the ones that were sealed while you played.');
    const replay = await (await page.request.get('/api/hunts/1/replay')).text();
    const verdict = execFileSync(BINARY, ['replay', 'verify', '--server', server.origin, '-'], { input: replay });
    expect(verdict.toString()).toMatch(/It was played there, as hunt 1\.\n$/);
  });
});

test.describe(() => {
  test.use({ dev: true });

  test('giving up a hunt asks first', async ({ page, player, press }) => {
    const hero = await player.makeHero();
    await player.command(hero, 'dev/teleport', { x: 13, y: 26 });
    await page.goto(`/heroes/${hero.id}/hunts`);
    await expect(button(page, 'Begin the hunt')).toBeInViewport({ ratio: 1 });
    await press(button(page, 'Begin the hunt'));
    await press(button(page, 'Give up'));
    await press(button(page, 'Fight on'));
    expect((await player.hunt(1)).fray.outcome ?? null).toBeNull();
    await press(button(page, 'Give up'));
    await press(page.getByRole('dialog').getByRole('button', { name: 'Give up' }));
    await expect(heading(page, 'The hunt was given up.')).toBeVisible();
  });
});
