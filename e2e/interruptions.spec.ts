// A command is played once, whatever a second tab or the network does.

import { Board } from './game/board.ts';
import { link, notice, openAhead } from './game/controls.ts';
import { expect, test } from './harness/test.ts';

test('a tab that is a round behind says so and catches up', async ({ page, context, player, hasTouch, watch }) => {
  const duel = await player.meetBunny(await player.makeHero());
  const staleTab = await context.newPage();
  const [board, staleBoard] = [new Board(page, hasTouch), new Board(staleTab, hasTouch)];
  await staleTab.goto(`/duels/${duel.id}`);
  await expect(staleBoard.banner).toContainText('Round 1');
  await page.goto(`/duels/${duel.id}`);
  await page.bringToFront();
  await board.play(board.skill('Slash'));

  await staleTab.bringToFront();
  watch.allowOne(`/api/duels/${duel.id}/commands`, 409);
  await staleBoard.choose(staleBoard.skill('Rend'));
  await expect(notice(staleTab)).toHaveText('The duel has moved on to round 2.');
  await expect(staleBoard.banner).toContainText('Round 2');
  await expect(staleBoard.rounds).toHaveText(await board.rounds.allTextContents());
  await expect(staleBoard.health).toHaveText(await board.health.allTextContents());
  expect((await player.duel(duel.id)).log).toHaveLength(1);

  await staleBoard.play(staleBoard.skill('Rend'));
});

test('a command whose answer is lost is played exactly once', async ({ page, player, hasTouch, watch }) => {
  const duel = await player.meetBunny(await player.makeHero());
  const commands = `/api/duels/${duel.id}/commands`;
  const statuses: number[] = [];
  await page.route(commands, async (route) => {
    const response = await route.fetch();
    const isFirst = statuses.push(response.status()) === 1;
    await (isFirst ? route.abort('connectionreset') : route.fulfill({ response }));
  });
  watch.allowOne(commands, 'ERR_CONNECTION_RESET');

  const board = new Board(page, hasTouch);
  await page.goto(`/duels/${duel.id}`);
  await board.play(board.skill('Slash'));
  await expect(board.banner).toContainText('Round 2');
  await expect(notice(page)).toBeEmpty();
  expect(statuses, 'the server took the command, and knew its repeat').toEqual([200, 200]);
  expect((await player.duel(duel.id)).log).toHaveLength(1);
});

test('with the network cut, a purchase waits, and is made once it is back', async ({
  page,
  context,
  player,
  press,
  watch,
}) => {
  const hero = await player.makeHero();
  const outage = page.getByRole('alert');
  // A release fetches each screen when it is first opened.
  await page.goto(`/heroes/${hero.id}/bag`);
  await openAhead(page, press, 'Town');
  await press(link(page, 'Merchant'));
  await press(page.locator('.shelves').getByRole('button', { name: 'Salt' }));

  watch.allowOutage();
  await context.setOffline(true);
  await expect(outage).toHaveText('No connection. Trying again…');
  const buy = page.locator('.item-card').getByRole('button', { name: /^Buy/ }).first();
  await press(buy);
  await expect(outage).toContainText('your last action will be carried out once it is back');
  // A second tap so soon would count as half of a double click.
  await buy.press('Enter');
  await expect(notice(page)).toContainText('That was not done');

  await press(link(page, 'Bag'));
  await expect(link(page, 'Bag')).toHaveAttribute('aria-current', 'page');

  await context.setOffline(false);
  await expect(notice(page)).toContainText('Bought: Salt');
  await expect(page.locator('.pack').getByRole('button', { name: 'Salt' })).toBeVisible();
  await expect(outage).toBeHidden();
  expect((await player.hero(hero.id)).belongings.bag).toEqual([{ item: 'salt', count: 1 }]);
});

test('a round that is chosen while the server is down is played when it is back', async ({
  page,
  player,
  server,
  hasTouch,
  watch,
}) => {
  const duel = await player.meetBunny(await player.makeHero());
  const board = new Board(page, hasTouch);
  await page.goto(`/duels/${duel.id}`);
  await board.aim(board.skill('Slash'));

  watch.allowOutage();
  await server.kill();
  await board.choose(board.skill('Slash'));
  await expect(page.getByRole('alert')).toContainText('No connection.');
  await server.restart();
  await expect(board.banner).toContainText('Round 2');
  await expect(page.getByRole('alert')).toBeHidden();
  expect((await player.duel(duel.id)).log).toHaveLength(1);
});
