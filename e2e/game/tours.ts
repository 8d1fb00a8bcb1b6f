// Every screen in turn, for checks that must hold on all of them. Nothing here depends on the language.

import { expect, test, type Page } from '@playwright/test';
import { ACCOUNT, type Player } from './player.ts';

/** Called once for each screen, when it stands ready. */
export type Inspect = (screen: string) => Promise<void>;

export async function tourAsVisitor(page: Page, inspect: Inspect): Promise<void> {
  const { visit, stopAt } = guide(page, inspect);
  await visit('title', '/', '.ways-in');
  await visit('sign-in', '/sign-in', 'form');
  await visit('recovery', '/recover', 'form');
  await visit('unknown address', '/nowhere', '.trouble');
  await visit('sign-up', '/sign-up', 'form');
  await page.locator('[autocomplete=username]').fill(ACCOUNT.name);
  await page.locator('[autocomplete=new-password]').fill(ACCOUNT.password);
  await page.keyboard.press('Enter');
  await stopAt('recovery code', '.recovery-code');
}

export async function tourAsPlayer(page: Page, player: Player, inspect: Inspect): Promise<void> {
  const { visit, stopAt } = guide(page, inspect);
  const hero = await player.makeHero();
  const home = `/heroes/${hero.id}`;
  await visit('settings', '/settings', 'form');
  await visit('roster', '/heroes', '.roster');
  await visit('new hero', '/heroes/new', '.creation');
  await visit('hero sheet', home, '.hero-sheet');
  await page.locator('summary').click();
  await stopAt('retirement', '.retirement form');
  await visit('world', `${home}/world?x=11&y=37`, '.dweller');
  await visit('full map', `${home}/map`, '.legend');
  await visit('empty history', `${home}/duels`, '.history .sheet');

  const duel = await player.meetBunny(hero);
  await visit('duel', `/duels/${duel.id}`, '.dock');
  await player.finish(duel);
  await visit('end of a duel', `/duels/${duel.id}`, '.curtain');
  await visit('replay', `/replays/${duel.id}`, '.seal');
  await visit('history', `${home}/duels`, '.chronicle li');
}

function guide(page: Page, inspect: Inspect) {
  const stopAt = (screen: string, landmark: string) =>
    test.step(screen, async () => {
      await expect(page.locator(landmark).first()).toBeVisible();
      await inspect(screen);
    });
  const visit = async (screen: string, address: string, landmark: string) => {
    await page.goto(address);
    await stopAt(screen, landmark);
  };
  return { visit, stopAt };
}
