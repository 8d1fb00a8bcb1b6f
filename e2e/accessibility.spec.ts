// axe on every screen, in English, and a duel as a screen reader tells it.

import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { Board } from './game/board.ts';
import { tourAsWarlord } from './game/conquest.ts';
import { loadTheDice } from './game/dice.ts';
import { tourAsCitizen, tourAsSoldier } from './game/frontier-tours.ts';
import type { Inspector } from './game/guide.ts';
import {
  tourAsFighter,
  tourAsHunter,
  tourAsPlayer,
  tourAsSettler,
  tourAsShopper,
  tourAsSmith,
  tourAsVisitor,
} from './game/tours.ts';
import { expect, test } from './harness/test.ts';

function audit(page: Page): Inspector {
  const inspect = async (screen: string) => {
    // A figure that is fading has a different contrast at every moment.
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    // The game has no frames, so axe needs no second tab to gather its results in.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const faults = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary ?? ''}`),
      );
    expect.soft(faults, screen).toEqual([]);
  };
  return { inspect, reloads: test.info().project.name === 'phone' };
}

test("a visitor's screens have no serious fault", ({ page }) => tourAsVisitor(page, audit(page)));

test("a player's screens have no serious fault", ({ page, player }) => tourAsPlayer(page, player, audit(page)));

test("a shopper's screens have no serious fault", ({ page, player }) => tourAsShopper(page, player, audit(page)));

test("a fighter's screens have no serious fault", ({ page, player, rival }) =>
  tourAsFighter(page, player, rival, audit(page)));

test("a warlord's screens have no serious fault", ({ page, player, rival }) =>
  tourAsWarlord(page, player, rival, audit(page)));

test.describe(() => {
  test.use({ dev: true });
  test("a settler's screens have no serious fault", ({ page, player }) => tourAsSettler(page, player, audit(page)));
  test("a hunter's screens have no serious fault", ({ page, player }) => tourAsHunter(page, player, audit(page)));
  test("a smith's screens have no serious fault", ({ page, player }) => tourAsSmith(page, player, audit(page)));
  test("a citizen's screens have no serious fault", ({ page, player, rival }) =>
    tourAsCitizen(page, player, rival, audit(page)));
  test("a soldier's screens have no serious fault", ({ page, player, rival }) =>
    tourAsSoldier(page, player, rival, audit(page)));
});

test('a practice duel has no serious fault from start to end', async ({ page, hasTouch }) => {
  const [board, { inspect }] = [new Board(page, hasTouch), audit(page)];
  await loadTheDice(page);
  await page.goto('/practice?race=orc&class=warrior');
  await board.aim(board.skill('Rend'));
  await inspect('with a tip');
  await board.play(board.skill('Rend'));
  await inspect('with a resting skill');
  await board.playToTheEnd();
  await inspect('at the end');
});

test('a duel is played by keys alone, and a screen reader is told all of it', async ({ page, player }) => {
  const duel = await player.meetBunny(await player.makeHero());
  const [slash, focused] = [page.getByRole('button', { name: /^Slash/ }), page.locator(':focus')];
  const [log, announcer] = [
    page.getByRole('log', { name: 'The tale so far' }),
    page.locator('main, header').locator('[aria-live]'),
  ];
  await page.goto(`/duels/${duel.id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Grasha.*Bunny/);
  await expect(async () => {
    await page.keyboard.press('Tab');
    await expect(slash).toBeFocused({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  await expect(page.getByRole('main')).toMatchAriaSnapshot(`
    - heading "Grasha"
    - paragraph: Health 402 / 402
    - heading "Bunny"
    - paragraph: Health 156 / 156
    - heading "Bunny may use…"
  `);
  await expect(slash).toHaveAccessibleName(/\d+–\d+.*crit.*kill/i);
  await expect(slash).toHaveAccessibleDescription(/Defence/);

  for (let round = 1; !(await player.duel(duel.id)).finished; round++) {
    await expect(announcer).toContainText(`Round ${round}`);
    await expect(announcer).toContainText('Your move');
    await expect(slash).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(log.locator('.entry')).toHaveCount(round);
  }
  await expect(log).toContainText('Grasha uses Slash.');
  await expect(focused).toHaveAccessibleName(/^(Victory|Defeat)$/);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/world/);
});
