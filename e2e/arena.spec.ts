// Two players in two browsers: the queue, challenges, the clock, and the stands.

import type { Page } from '@playwright/test';
import { Board } from './game/board.ts';
import { button, field, heading, link, notice } from './game/controls.ts';
import { ACCOUNT, Player } from './game/player.ts';
import { expect, test } from './harness/test.ts';

/** Long enough for a debug client to reload on a busy machine. */
const ROUND_SECONDS = 25;

async function playBasics(boards: [Board, Board]): Promise<void> {
  const played = await boards[0].rounds.count();
  for (const board of boards) await board.choose(board.skills.first());
  for (const board of boards) await expect(board.rounds).toHaveCount(played + 1);
}

function inDialog(page: Page, name: string) {
  return page.getByRole('dialog').getByRole('button', { name, exact: true });
}

test.describe('with a short clock', () => {
  test.use({ patch: { file: 'arena.toml', from: 'roundSeconds = 180', to: `roundSeconds = ${ROUND_SECONDS}` } });

  test('two players queue, fight through a reload and a time-out, and study the replay', async ({
    page,
    otherPage,
    player,
    rival,
    press,
    hasTouch,
  }) => {
    test.slow();
    const [hero, foe] = [await player.makeHero(), await rival.makeHero('Borin')];
    const [own, theirs] = [new Board(page, hasTouch), new Board(otherPage, hasTouch)];

    await test.step('the queue pairs them', async () => {
      await page.goto(`/heroes/${hero.id}/arena`);
      await otherPage.goto(`/heroes/${foe.id}/arena`);
      await press(button(page, 'Find an opponent'));
      await expect(page.getByText('Looking for an opponent')).toBeVisible();
      await press(button(otherPage, 'Find an opponent'));
      await expect(own.fighters.getByRole('heading')).toHaveText(['Grasha', 'Borin']);
      await expect(theirs.fighters.getByRole('heading')).toHaveText(['Borin', 'Grasha']);
      await playBasics([own, theirs]);
    });

    await test.step('a choice is hidden, and outlives a reload', async () => {
      await own.choose(own.skill('Rend'));
      await expect(theirs.readiness).toHaveText(['Choosing…', 'Has chosen']);
      await expect(theirs.log).not.toContainText('Rend');
      await page.reload();
      await expect(own.skill('Rend')).toHaveClass(/sealed/);
    });

    await test.step('a missed round plays the basic skill', async () => {
      await expect(theirs.rounds).toHaveCount(2, { timeout: 2000 * ROUND_SECONDS });
      await expect(own.rounds.last()).toContainText('Grasha uses Rend.');
      await expect(own.rounds.last()).toContainText('Borin uses Slash.');
      await expect(theirs.readiness.first()).toContainText('Missed 1 of 3');
    });

    await test.step('the winner is paid and rated', async () => {
      while (!(await own.isOver())) await playBasics([own, theirs]);
      const endings = [await own.ending.textContent(), await theirs.ending.textContent()];
      expect(['Victory,Defeat', 'Defeat,Victory', 'Draw,Draw']).toContain(endings.join());
      const purses = [(await player.hero(hero.id)).marbles, (await rival.hero(foe.id)).marbles];
      expect(purses).toEqual(endings.map((ending) => hero.marbles + (ending === 'Victory' ? 10 : 0)));
      await expect(page.locator('.curtain')).toContainText('Rating');
    });

    const rounds = await own.rounds.allTextContents();
    await test.step('the replay verifies, and its numbers open', async () => {
      await press(link(page, 'Watch the replay'));
      await expect(own.seal).toContainText('The dice are the ones that were sealed while you played.');
      await page.getByRole('slider', { name: 'Rounds played' }).press('End');
      await expect(own.rounds).toHaveText(rounds);
      await press(own.rounds.last().getByRole('button').first());
      await expect(page.getByRole('dialog')).toContainText('rolls the variance');
      await press(inDialog(page, 'Close'));
    });

    await test.step('the review accounts for every point', async () => {
      await press(button(page, 'Review'));
      const whole = page.locator('.accounts > div', { has: heading(page, 'The whole duel') });
      await expect(whole).toBeVisible({ timeout: 180_000 });
      const [, before, after] = /(\d+)% becomes (\d+)%/.exec(await whole.innerText()) ?? [];
      const parts = (await whole.getByRole('definition').allInnerTexts()).map((part) => Number(part.replace('−', '-')));
      expect(parts).toHaveLength(3);
      expect(parts.reduce((sum, part) => sum + part)).toBe(Number(after) - Number(before));
      expect(['0', '50', '100']).toContain(after);
    });

    await test.step('a fork plays on against the bot', async () => {
      await press(button(page, 'Round 2'));
      await press(button(page, 'Take over'));
      await press(link(page, 'Play as Borin'));
      await expect(own.fighters.getByRole('heading')).toHaveText(['Borin', 'Grasha']);
      await expect(own.rounds).toHaveText(rounds.slice(0, 2));
      await own.playToTheEnd();
      await expect(page.getByText('In the real duel:')).toBeVisible();
    });
  });
});

test('a challenge by name is declined, then accepted, conceded and fought again', async ({
  page,
  otherPage,
  player,
  rival,
  press,
  hasTouch,
}) => {
  const [hero, foe] = [await player.makeHero(), await rival.makeHero('Borin')];
  const [own, theirs] = [new Board(page, hasTouch), new Board(otherPage, hasTouch)];
  const challenge = async () => {
    await field(page, "Their hero's name").fill('borin');
    await press(button(page, 'Challenge'));
  };
  await page.goto(`/heroes/${hero.id}/arena`);
  await otherPage.goto(`/heroes/${foe.id}/arena`);
  await challenge();
  await press(button(otherPage, 'Decline'));
  await expect(notice(page)).toHaveText('Borin calls the challenge off.');

  await press(page.getByRole('checkbox', { name: 'On equal terms' }));
  await challenge();
  await press(button(otherPage, 'Accept'));
  await expect(own.fighters.locator('.kind')).toContainText([/10/, /10/]);

  await theirs.choose(theirs.skill('Concede'));
  await press(inDialog(otherPage, 'Fight on'));
  await playBasics([own, theirs]);
  await theirs.choose(theirs.skill('Concede'));
  await press(inDialog(otherPage, 'Concede'));
  await expect(own.ending).toHaveText('Victory');
  await expect(page.getByText('A duel between friends pays nothing, and is not rated.')).toBeVisible();

  await press(button(otherPage, 'Rematch'));
  await press(button(page, 'Accept the rematch'));
  for (const board of [own, theirs]) await expect(board.banner).toContainText('Round 1');
});

test("a challenge's link leads a stranger through signing in to the duel", async ({
  page,
  otherPage,
  player,
  request,
  press,
  hasTouch,
}) => {
  const hero = await player.makeHero();
  await page.goto(`/heroes/${hero.id}/arena`);
  await press(page.getByRole('checkbox', { name: 'By correspondence' }));
  await press(button(page, 'Challenge'));
  await (await Player.signUp(request, 'Tomislav')).makeHero('Borin');

  await otherPage.goto(await field(page, 'Link').inputValue());
  await expect(heading(otherPage, 'Grasha challenges you to a duel.')).toBeVisible();
  await press(link(otherPage, 'Sign in'));
  await otherPage.locator('[autocomplete=username]').fill('Tomislav');
  await otherPage.locator('[autocomplete=current-password]').fill(ACCOUNT.password);
  await otherPage.keyboard.press('Enter');
  await press(button(otherPage, 'Accept as Borin'));
  await expect(new Board(otherPage, hasTouch).banner).toContainText('Your move');

  await expect(page.getByRole('link', { name: /Borin.*Your move/ })).toBeVisible();
  expect((await player.hero(hero.id)).duelId, 'the hero stays free').toBeNull();
});

test('a visitor watches a duel against the champion from the stands', async ({
  page,
  otherPage,
  player,
  press,
  hasTouch,
}) => {
  const [own, seen] = [new Board(page, hasTouch), new Board(otherPage, hasTouch)];
  await page.goto(`/heroes/${(await player.makeHero()).id}/arena`);
  await press(button(page, 'Fight the house champion'));
  await expect(own.fighters.getByRole('heading')).toHaveText(['Grasha', 'Champion bot']);

  await otherPage.goto('/arena');
  await press(otherPage.getByRole('link', { name: /Grasha.*Champion bot/ }));
  await expect(seen.banner).toContainText('Live');
  await own.playToTheEnd();
  await expect(seen.rounds).toHaveText(await own.rounds.allTextContents());
  await expect(link(otherPage, 'Watch the replay')).toBeVisible();
});

test('a player is called to a duel while they play another hero in a hidden tab', async ({
  page,
  otherPage,
  player,
  rival,
  press,
  hasTouch,
}) => {
  const [hero, twin, foe] = [await player.makeHero(), await player.makeHero('Mirka'), await rival.makeHero('Borin')];
  await page.goto(`/heroes/${hero.id}/arena`);
  await press(button(page, 'Find an opponent'));
  await expect(page.getByText('Looking for an opponent')).toBeVisible();
  await page.goto(`/heroes/${twin.id}/arena`);
  await expect(button(page, 'Find an opponent')).toBeVisible();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });

  await otherPage.goto(`/heroes/${foe.id}/arena`);
  await press(button(otherPage, 'Find an opponent'));
  await expect(new Board(page, hasTouch).fighters.getByRole('heading')).toHaveText(['Grasha', 'Borin']);
});

test("a player's own address of a duel leads anyone else to the stands", async ({
  otherPage,
  player,
  rival,
  watch,
}) => {
  await rival.makeHero('Borin');
  const { duelId } = await player.inArena(await player.makeHero(), 'champion');
  watch.allowOne(`/api/duels/${duelId}`, 403);
  await otherPage.goto(`/duels/${duelId}`);
  await expect(otherPage.getByText('You are watching from the stands.')).toBeVisible();
});
