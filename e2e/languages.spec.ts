// The translations on a phone, where their longer words have the least room.

import type { Page } from '@playwright/test';
import { Board } from './game/board.ts';
import { button, link } from './game/controls.ts';
import { tourAsWarlord } from './game/conquest.ts';
import { loadTheDice } from './game/dice.ts';
import { tourAsCitizen, tourAsSoldier } from './game/frontier-tours.ts';
import type { Inspector } from './game/guide.ts';
import { fieldCard, pickOnFullMap } from './game/maps.ts';
import {
  tourAsFighter,
  tourAsHunter,
  tourAsPlayer,
  tourAsSettler,
  tourAsShopper,
  tourAsSmith,
  tourAsVisitor,
} from './game/tours.ts';
import { layoutFaults } from './harness/layout.ts';
import { expect, test } from './harness/test.ts';

const CLASSES = ['warrior', 'paladin', 'cleric', 'mage', 'rogue', 'ranger', 'bard', 'druid', 'warlock'];
const RACES = ['human', 'elf', 'dwarf', 'troll', 'orc', 'gnome', 'revenant', 'saurian'];

/** Fields on the road from Coristar to Eldenford, which never doubles back, so no other way is shorter. */
const MILESTONES = [
  { field: { x: 14, y: 37 }, ru: '1 шаг', hr: '1 korak' },
  { field: { x: 15, y: 37 }, ru: '2 шага', hr: '2 koraka' },
  { field: { x: 18, y: 37 }, ru: '5 шагов', hr: '5 koraka' },
  { field: { x: 23, y: 36 }, ru: '11 шагов', hr: '11 koraka' },
  { field: { x: 26, y: 29 }, ru: '21 шаг', hr: '21 korak' },
  { field: { x: 27, y: 29 }, ru: '22 шага', hr: '22 koraka' },
];

/** Makes the check for each screen. Call it before the first page is opened, so that it sees every download. */
function inspector(page: Page, language: string): Inspector {
  const downloaded = new Set<string>();
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith('/locales/')) downloaded.add(pathname);
  });
  const inspect = async (screen: string) => {
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    expect([...downloaded]).toEqual([`/locales/${language}.ftl`]);
    expect.soft(await layoutFaults(page), screen).toEqual([]);
  };
  return { inspect, reloads: false };
}

for (const language of ['de', 'hr', 'ru']) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: language });

    test("a visitor's screens fit", ({ page }) => tourAsVisitor(page, inspector(page, language)));

    test("a player's screens fit", ({ page, player }) => tourAsPlayer(page, player, inspector(page, language)));

    test("a shopper's screens fit", ({ page, player }) => tourAsShopper(page, player, inspector(page, language)));

    test("a fighter's screens fit", ({ page, player, rival }) =>
      tourAsFighter(page, player, rival, inspector(page, language)));

    test("a warlord's screens fit", ({ page, player, rival }) =>
      tourAsWarlord(page, player, rival, inspector(page, language)));

    test.describe(() => {
      test.use({ dev: true });
      test("a settler's screens fit", ({ page, player }) => tourAsSettler(page, player, inspector(page, language)));
      test("a hunter's screens fit", ({ page, player }) => tourAsHunter(page, player, inspector(page, language)));
      test("a smith's screens fit", ({ page, player }) => tourAsSmith(page, player, inspector(page, language)));
      test("a citizen's screens fit", ({ page, player, rival }) =>
        tourAsCitizen(page, player, rival, inspector(page, language)));
      test("a soldier's screens fit", ({ page, player, rival }) =>
        tourAsSoldier(page, player, rival, inspector(page, language)));
    });

    test('the board fits for every class, with every tip and after a round', async ({ page, hasTouch }) => {
      const [board, { inspect }] = [new Board(page, hasTouch), inspector(page, language)];
      await loadTheDice(page);
      for (const [index, heroClass] of CLASSES.entries()) {
        await page.goto(`/practice?race=${RACES[index % RACES.length] ?? ''}&class=${heroClass}`);
        await expect(board.skills).toHaveCount(7);
        for (const [slot, skill] of (await board.skills.all()).entries()) {
          await skill.focus();
          await expect(skill).toHaveAttribute('aria-describedby', 'tip');
          await inspect(`${heroClass}, skill ${slot + 1}`);
        }
        await board.play(board.skills.nth(2));
        await inspect(`${heroClass}, round 2`);
      }
    });
  });
}

for (const [language, showTheWay, walk] of [
  ['ru', 'Показать путь:', 'Пройти'],
  ['hr', 'Pokaži put:', 'Prijeđi'],
] as const) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: language });

    test('steps are counted in the right plural', async ({ page, player, press }) => {
      const hero = await player.makeHero();
      await page.goto(`/heroes/${hero.id}/map`);
      for (const { field, [language]: steps } of MILESTONES) {
        await pickOnFullMap(page, press, field);
        await expect(fieldCard(page).getByRole('link')).toHaveText(`${showTheWay} ${steps}`);
        await press(fieldCard(page).getByRole('link'));
        await expect(fieldCard(page).getByRole('button')).toHaveText(`${walk} ${steps}`);
        await page.goBack();
      }
    });
  });
}

test("a chosen language outranks the browser's, and is remembered", async ({ page, press }) => {
  await page.goto('/');
  await expect(link(page, 'Begin your journey')).toBeVisible();
  await press(button(page, 'Deutsch'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await page.goto('/settings');
  await expect(button(page, 'Deutsch')).toHaveAttribute('aria-pressed', 'true');
});
