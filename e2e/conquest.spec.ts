// Conquest: two friends through an invitation, a seat link, and a solo match with no server.

import { readFile } from 'node:fs/promises';
import { Planet } from './game/conquest.ts';
import { button, field, heading, link } from './game/controls.ts';
import { loadTheDice } from './game/dice.ts';
import { expect, test } from './harness/test.ts';

/** Flat and open. Every capital has some beside it. */
const PLAIN = /^Move to: (Grassland|Steppe|Tundra|Jungle)(, river)?$/;

test('two friends play through an invitation, with a queued order and a time-out', async ({
  page,
  otherPage,
  player,
  rival,
  press,
}) => {
  test.slow();
  await player.makeHero();
  await rival.makeHero('Borin');
  const [host, guest] = [new Planet(page, press), new Planet(otherPage, press)];

  await test.step('they meet in a lobby, and vote', async () => {
    await page.goto('/conquest');
    await press(link(page, 'Host a match as Grasha'));
    await press(button(page, 'Open the lobby'));
    await otherPage.goto(await page.locator('.link-field input').inputValue());
    await press(button(otherPage, 'Join as Borin'));
    await otherPage.getByLabel('Time for a turn').selectOption('1 minute');
    await expect(page.getByText('Time for a turn: 1 minute.')).toBeVisible();
    await press(button(page, 'Begin the match'));
    await expect(guest.turn).toContainText('Round 1 of 100 · Turn: Grasha');
  });

  const id = Number(page.url().split('/').pop());
  await test.step('the guest queues a march, which runs when the host has run out of time', async () => {
    const swarmer = (await rival.troops(id)).find(({ unit }) => unit.kind === 'swarmer');
    await press(otherPage.locator(`[data-unit="${swarmer?.unit.id ?? 0}"]`));
    await guest.tapBelowTheMiddle();
    await guest.order(/^Send here: Swarmer/);
    await expect.poll(async () => (await rival.troops(id)).filter(({ duty }) => duty.plan)).toHaveLength(1);
    const goal = (await rival.troops(id)).find(({ duty }) => duty.plan)?.duty.plan?.to;
    expect((await rival.troops(id)).map(({ unit }) => unit.tile)).not.toContain(goal);

    await expect(guest.turn).toContainText('Round 1 of 100 · Your turn', { timeout: 90_000 });
    expect((await rival.troops(id)).map(({ unit }) => unit.tile)).toContain(goal);
    expect(new Set((await player.troops(id)).map(({ unit }) => unit.tile)).size, 'the bot has moved').toBeGreaterThan(
      1,
    );
  });

  await test.step('they play on, and talk', async () => {
    await guest.choose('Drone');
    await guest.moveTo(PLAIN);
    await guest.order(/^Farm/);
    await expect(guest.cards).toContainText('It is building.');
    for (const round of [2, 3]) {
      for (const [acting, next] of [
        [guest, host],
        [host, guest],
      ] as const) {
        await acting.endTurn();
        await expect(next.turn).toContainText(`Round ${round} of 100 · Your turn`);
      }
    }
    await expect(await guest.open('Since your turn')).toContainText('Farm (Borin) is finished.');
    await guest.close();
    await (await guest.open('Chat')).getByRole('textbox').fill('<b>Well played</b>');
    await otherPage.keyboard.press('Enter');
    await expect(await host.open('Chat')).toContainText('Borin <b>Well played</b>');
    await host.close();
  });

  await test.step('the host resigns, and the guest has a title and a replay', async () => {
    await guest.close();
    const menu = await host.open('The match');
    await press(menu.getByText('Resign…'));
    await press(menu.getByRole('button', { name: 'Give up the match' }));
    await expect(heading(otherPage, 'Victory')).toBeVisible();
    await press(button(otherPage, 'Watch the replay'));
    await press(button(otherPage, 'Next turn'));
    await expect(guest.turn).toContainText('Round 1 of 100 · Turn: Swarmers 2');
    await otherPage.goto('/conquest');
    await expect(otherPage.getByText('Conqueror ×1')).toBeVisible();
  });
});

test('a seat link opens the seat on a device that is not signed in', async ({ page, otherPage, player, press }) => {
  const { id } = await player.hostMatch(await player.makeHero(), 2);
  await player.inMatch(id, 'lobby', { kind: 'fill', seat: 1, bot: 'keen' });
  await player.inMatch(id, 'start');
  const [own, device] = [new Planet(page, press), new Planet(otherPage, press)];
  await page.goto(`/conquest/matches/${id}`);
  await own.open('The match');
  await press(button(page, 'A link for another device'));
  await otherPage.goto(await page.locator('.link-field input').inputValue());
  await device.endTurn();
  await expect(own.turn).toContainText('Round 2 of 100 · Your turn');
  expect(new URL(otherPage.url()).hash).toBe('');
  await otherPage.reload();
  await expect(device.turn).toContainText('Round 2 of 100 · Your turn');
});

test('a solo match is saved, reopened with no server, and played on', async ({ page, server, watch, press }) => {
  const planet = new Planet(page, press);
  await loadTheDice(page);
  await page.goto('/');
  await press(link(page, 'Conquest'));
  await press(button(page, 'A guided first match'));
  await expect(page.locator('.lesson')).toContainText('1/10 · Move');
  await planet.untilKeptOffline();

  const calls: string[] = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await planet.choose('Engineer');
  await planet.moveTo(PLAIN);
  await planet.order(/^Farm/);
  await planet.choose('Capital');
  await planet.order(/^Engineer/);
  await planet.endTurn();
  await expect(planet.turn).toHaveText('Round 2 of 150 · Your turn');
  expect(calls).toEqual([]);

  watch.allowOutage();
  await server.kill();
  await page.reload();
  await expect(page.locator('.lesson')).toContainText('5/10 · Queue an order');
  await planet.endTurn();
  await expect(planet.turn).toHaveText('Round 3 of 150 · Your turn');
  await press((await planet.open('Since your turn')).getByRole('button', { name: 'Fly through it' }));
  await expect(page.locator('.caption')).toContainText('Farm (Marines 1) is finished.');
});

test('a save is exported and imported, and a bad one replaces nothing', async ({ page, otherPage, press }) => {
  const [planet, elsewhere] = [new Planet(page, press), new Planet(otherPage, press)];
  await page.goto('/conquest/new');
  await page.getByLabel('Faction').selectOption('Vanguards');
  await press(button(page, 'Begin the match'));
  await planet.endTurn();
  await expect(planet.turn).toHaveText('Round 2 of 150 · Your turn');
  await planet.open('The match');
  const [download] = await Promise.all([page.waitForEvent('download'), press(link(page, 'Export the save'))]);
  const save = await readFile(await download.path(), 'utf8');

  const bring = async (text: string, encoding: BufferEncoding = 'utf8') => {
    await otherPage.goto('/conquest');
    const file = { name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(text, encoding) };
    await field(otherPage, 'Import a save').setInputFiles(file);
  };
  await bring(`\ufeff${save}\r\n`, 'utf16le');
  await expect(elsewhere.turn).toHaveText('Round 2 of 150 · Your turn');
  await elsewhere.untilKeptOffline();
  for (const [text, why] of [
    [save.slice(0, 2000), 'The file is cut off'],
    [save.replace('"engine":1', '"engine":2'), 'needs a newer version of Sandglass. Nothing was replaced.'],
  ] as const) {
    await bring(text);
    await expect(otherPage.locator('.fault')).toContainText(why);
  }
  await press(link(otherPage, 'Play on'));
  await elsewhere.choose('Artificer');
});
