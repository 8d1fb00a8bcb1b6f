// The practice duel, and the promise that every number is seen before acting. The monster is a random one.

import type { Locator } from '@playwright/test';
import { Board } from './game/board.ts';
import { button, heading, notice } from './game/controls.ts';
import { expect, test } from './harness/test.ts';

const PRACTICE = '/practice?race=orc&class=warrior';

test('buttons, the tip and the monster show their odds', async ({ page, hasTouch }) => {
  const board = new Board(page, hasTouch);
  await page.goto(PRACTICE);
  await expect(board.skills).toHaveCount(7);
  for (const name of ['Slash', 'Rend', 'Shield Breaker', 'Heavy Blow']) {
    for (const figure of [/^\d+–\d+$/, /^Crit \d+%$/, /^Kill \d+%$/]) {
      await expect(board.skill(name).getByText(figure)).toBeVisible();
    }
  }

  await board.aim(board.skill('Slash'));
  const steps = board.tip.getByRole('listitem');
  await expect(steps.first()).toContainText('25.5% of Damage');
  await expect(steps.filter({ hasText: 'Defence' })).toContainText(/×0\.\d+/);
  await expect(board.skill('Slash')).toContainText((await rangeIn(board.tip, 'To health')).join('–'));
  await expect(board.rounds, 'looking at a skill does not use it').toHaveCount(0);

  const shown = await page
    .locator('.intent')
    .getByText(/^\d+%$/)
    .allTextContents();
  const total = shown.reduce((sum, chance) => sum + parseInt(chance), 0);
  // Each chance is rounded to a whole percent.
  expect(Math.abs(total - 100), shown.join(' + ')).toBeLessThanOrEqual(shown.length / 2);
});

test('a used skill rests, says so and cannot be used', async ({ page, press, hasTouch }) => {
  const board = new Board(page, hasTouch);
  const rend = board.skill('Rend');
  await page.goto(PRACTICE);
  await board.play(rend);
  await expect(rend).toBeDisabled();
  await expect(rend).toContainText('Rests 3 rounds');

  await press(rend, { force: true });
  await expect(notice(page)).toHaveText('That skill rests for 3 more rounds.');
  await expect(board.rounds).toHaveCount(1);
});

test('every blow lands as previewed and the replay verifies, with nothing sent', async ({ page, press, hasTouch }) => {
  const writes: string[] = [];
  page.on('request', (request) => {
    if (request.method() !== 'GET') writes.push(request.url());
  });
  const board = new Board(page, hasTouch);
  await page.goto('/');
  await press(page.getByRole('link', { name: 'Practice duel' }));

  while (!(await board.isOver())) {
    const basic = board.skills.first();
    await board.aim(basic);
    const [normal, critical] = [await rangeIn(board.tip, 'To health'), await rangeIn(board.tip, 'Critical,')];
    await board.play(basic);

    const round = (await board.rounds.last().textContent()) ?? '';
    const blow = /Wanderer uses [^.]+\. (Critical! )?[^.]+ takes (\d+)/.exec(round);
    if (blow) {
      const [least, most] = blow[1] ? critical : normal;
      expect(Number(blow[2]), round).toBeGreaterThanOrEqual(least);
      expect(Number(blow[2]), round).toBeLessThanOrEqual(most);
    } else {
      expect(round, 'only a hero who falls first strikes no blow').toContain('Wanderer falls.');
    }
  }
  await expect(page.getByText('This was only practice')).toBeVisible();
  const rounds = await board.rounds.allTextContents();

  await press(button(page, 'Watch the replay'));
  await expect(heading(page, 'Verified')).toBeVisible();
  await page.getByRole('slider', { name: 'Rounds played' }).press('End');
  await expect(board.rounds).toHaveText(rounds);
  expect(writes).toEqual([]);
});

/** The range on the tip's line that has `label`. Where armour stops the whole blow, it is a single figure. */
async function rangeIn(tip: Locator, label: string): Promise<[least: number, most: number]> {
  const text = await tip.getByRole('paragraph').filter({ hasText: label }).locator('b').innerText();
  const [least = NaN, most = least] = text.split('–').map(Number);
  return [least, most];
}
