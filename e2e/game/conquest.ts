// The screen of a match of Conquest, and the tour of that mode's screens.

import { expect, type Locator, type Page } from '@playwright/test';
import type { Press } from '../harness/test.ts';
import { button } from './controls.ts';
import { loadTheDice } from './dice.ts';
import { guide, type Inspector } from './guide.ts';
import type { Player } from './player.ts';

export class Planet {
  readonly turn: Locator;
  readonly cards: Locator;
  readonly stock: Locator;

  constructor(
    readonly page: Page,
    private readonly press: Press,
  ) {
    this.turn = page.locator('.whose-turn');
    this.cards = page.locator('.war-cards');
    this.stock = page.locator('.stock');
  }

  /** Goes through all that waits for an order, up to the first whose card has that heading. */
  async choose(heading: string): Promise<void> {
    await expect(async () => {
      await this.press(this.page.getByRole('button', { name: /^Next \(/ }));
      await expect(this.cards.getByRole('heading')).toContainText(heading, { timeout: 1000 });
    }).toPass({ intervals: [0] });
  }

  /** The planet itself takes the tap, and finds the tile under it. */
  async moveTo(ground: RegExp): Promise<void> {
    await this.press(this.page.locator('.planet').getByRole('button', { name: ground }).first(), { force: true });
  }

  /** That is a tile or two from the chosen one. */
  async tapBelowTheMiddle(): Promise<void> {
    const planet = this.page.locator('.planet');
    const { width, height } = await planet.evaluate((it) => ({ width: it.clientWidth, height: it.clientHeight }));
    await this.press(planet, { position: { x: width / 2, y: height * 0.72 } });
  }

  async untilKeptOffline(): Promise<void> {
    await expect(await this.open('The match')).toContainText('This match opens without a network too');
    await this.close();
  }

  async order(name: string | RegExp): Promise<void> {
    await this.press(this.cards.locator('.deeds').getByRole('button', { name }).first());
  }

  async endTurn(): Promise<void> {
    await this.press(button(this.page, 'End turn'));
  }

  async open(sheet: string): Promise<Locator> {
    await this.press(button(this.page, sheet));
    return this.page.getByRole('dialog');
  }

  async close(): Promise<void> {
    await this.page.keyboard.press('Escape');
  }
}

export async function tourAsWarlord(page: Page, player: Player, rival: Player, inspector: Inspector): Promise<void> {
  const { visit, open } = guide(page, inspector);
  const [hero, friend] = [await player.makeHero(), await rival.makeHero('Miroslava Vladimirovna')];
  const { id, invitation } = await player.hostMatch(hero, 3);
  await rival.command(friend, 'seats', { invitation });
  await player.inMatch(id, 'lobby', { kind: 'fill', seat: 2, bot: 'keen' });
  await loadTheDice(page);
  await visit('an invitation', `/conquest/join#${invitation}`, '.sheet .medal');
  await open('.sheet .button', 'a lobby', '.chairs');
  await player.inMatch(id, 'start');
  await open('.war-dock footer button', 'a unit', '.piece');
  for (const [tool, sheet] of ['research', 'the log', 'the chat', 'the seats'].entries()) {
    await open(`.realm nav > button:nth-of-type(${tool + 1})`, sheet, 'dialog');
    await page.keyboard.press('Escape');
  }
  await open('.realm + main .planet', 'the next thing on a tile', '.pieces');
  await visit('the world maker', '/conquest/new', '.maker canvas');
  await visit('the war table', '/conquest', '.deed');
  await open('.vellum button', 'a lesson', '.lesson');
  await open('.war-dock footer button', 'a unit of the guided match', '.piece');
  await open('.pieces button:last-child', 'a capital', '.deed .figures-line .figures-line');
}
