// The frontier's citizens fight side by side, and defend their city.

import type { Page } from '@playwright/test';
import { button, heading, link } from './game/controls.ts';
import { expect, test } from './harness/test.ts';

const HOUR = 60 * 60;

const fight = (page: Page) => page.getByRole('region', { name: 'The fight' });
const dialog = (page: Page) => page.getByRole('dialog');
const sign = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Places in the city' }).getByRole('link', { name });

test.use({ dev: true });

test.describe(() => {
  // The curse takes a minute, so that no slow machine misses it.
  test.use({
    patch: {
      file: 'parties.toml',
      from: 'firstTicks = 100, everyTicks = 360, castTicks = 80',
      to: 'firstTicks = 20, everyTicks = 2400, castTicks = 1200',
    },
  });

  test('two players tag into a boss and interrupt a cast', async ({
    page,
    otherPage,
    player,
    rival,
    press,
    hasTouch,
  }) => {
    const [builder, ranger] = [await player.makeHero(), await rival.makeHero('Borin')];
    await player.settle(builder, 'builder');
    await rival.settle(ranger, 'ranger');

    await test.step('one seeks out the boss, and has to wait for a second', async () => {
      await page.goto(`/heroes/${builder.id}/city`);
      await press(sign(page, 'Fight'));
      await press(page.getByRole('button', { name: /^Old Thornheart/ }));
      await expect(dialog(page)).toContainText('Weak to: Slashing, +25%');
      await press(button(page, 'Fight'));
      await expect(fight(page)).toContainText('This takes two or more.');
    });

    await test.step('the other tags in from its card', async () => {
      await otherPage.goto(`/heroes/${ranger.id}/city?at=fight`);
      await expect(otherPage.getByText('Waits for a second fighter.')).toBeVisible();
      await press(button(otherPage, 'Tag in'));
      await expect(fight(page).getByRole('list', { name: 'Your party' })).toContainText('Borin');
    });

    await test.step('a press breaks the curse, and both see that', async () => {
      await press(button(page, 'Press it myself: Shield Bash'));
      await expect(fight(otherPage).locator('.cast')).toContainText('Dread Curse Interrupt!');
      const bash = fight(page).locator('.knack.called-for', { hasText: 'Shield Bash' });
      await expect(bash).toBeVisible();
      await (hasTouch ? bash.tap() : page.keyboard.press('1'));
      for (const at of [page, otherPage]) await expect(fight(at).locator('.cast.breakable')).toBeHidden();
    });

    await test.step('the replay has the press', async () => {
      await player.jump(10 * 60);
      await page.goto(`/heroes/${builder.id}/city?at=fight&tab=past`);
      await press(page.getByRole('link', { name: /^1 · Old Thornheart.*Played by hand/ }));
      await expect(page.locator('.party-theatre')).toContainText('Verified');
      const interrupted = fight(page).getByText(/Grasha.? interrupts .?Dread Curse/);
      for (let tick = 0; !(await interrupted.isVisible()); tick += 20) {
        await fight(page).getByRole('slider').fill(String(tick));
      }
    });
  });
});

test.describe(() => {
  test.use({ patch: { file: 'parties.toml', from: 'level = 20\ntier = 2', to: 'level = 1\ntier = 1' } });

  test('a dungeon is entered with townsfolk, and left only after a question', async ({ page, player, press }) => {
    const hero = await player.makeHero();
    await player.settle(hero, 'builder');
    await page.goto(`/heroes/${hero.id}/city?at=fight`);
    await press(button(page, 'Enter'));
    await press(fight(page).getByRole('button', { name: '3', exact: true }));
    await press(button(page, 'Begin the run'));
    await expect(fight(page)).toContainText('Pull 1 of 8');
    await expect(fight(page).getByRole('list', { name: 'Enemies' }).getByRole('listitem')).toHaveCount(5);
    await fight(page).getByRole('heading').scrollIntoViewIfNeeded();
    await expect(fight(page).locator('.knack', { hasText: 'Brace' })).toBeInViewport();

    await press(button(page, 'Leave'));
    await expect(dialog(page)).toContainText('You cannot rejoin this run.');
    await press(dialog(page).getByRole('button', { name: 'Leave', exact: true }));
    await expect(fight(page)).toBeHidden();
  });
});

test('a raid is scouted, fought and watched', async ({ page, player, press }) => {
  const hero = await player.makeHero();
  await player.settle(hero, 'ranger');
  const measure = (name: string) => page.getByRole('region', { name, exact: true });
  const pass = async (hours: number) => {
    await player.jump(hours * HOUR);
    await player.command(hero, 'frontier/check-in', {});
    await page.reload();
  };

  await test.step('scouting tells when, how strong and where', async () => {
    await page.goto(`/heroes/${hero.id}/city`);
    await press(sign(page, 'Defence'));
    await expect(page.locator('.next-raid')).toContainText('Their campNot known yet');
    await expect(measure('Sabotage')).toContainText('The camp has not been found.');
    await pass(25);
    await press(measure('Scouting').getByRole('button', { name: 'Start now' }));
    await press(measure('Drilling').getByRole('button', { name: 'Queue next' }));
    await expect(page.getByRole('region', { name: 'Your job' })).toContainText('Drilling');
    await pass(6);
    await expect(measure('Scouting')).toContainText('Intel 3 of 3');
    await expect(page.locator('.next-raid')).not.toContainText('Not known yet');
    await expect(measure('Drilling')).toContainText('100%');
  });

  await test.step('wins at the camp weaken it', async () => {
    await press(measure('Sabotage').getByRole('button', { name: 'Start now' }));
    await expect(page.getByRole('region', { name: 'Your job' })).toContainText('Fight against Raider');
    await pass(3);
    await expect(page.locator('.next-raid')).toContainText('After sabotage of 30%');
  });

  await test.step('the battle is shown once, before its report', async () => {
    await pass(17);
    await expect(heading(page, 'Raid 1')).toBeVisible();
    await expect(dialog(page)).not.toContainText('A defence of');
    await dialog(page).getByRole('slider').press('End');
    await expect(dialog(page)).toContainText('The city has held!');
    await expect(dialog(page)).toContainText('A defence of');
    await press(button(page, 'Close'));
    await expect(button(page, 'Watch the battle')).toBeVisible();
    await page.reload();
    await expect(heading(page, 'Raid 2')).toBeVisible();
    await expect(dialog(page)).toBeHidden();
    await press(button(page, 'Watch the battle'));
    await expect(page.locator('.party-theatre')).toContainText('Verified');
    await expect(link(page, 'Back')).toBeVisible();
  });
});
