// How a tour gets from one screen to the next.

import { expect, test, type Page } from '@playwright/test';

export interface Inspector {
  /** Called once for each screen, when it stands ready. */
  inspect: (screen: string) => Promise<void>;
  /** Loading the page anew at each address proves that it can be. Moving within the page takes half as long. */
  reloads: boolean;
}

export function guide(page: Page, { inspect, reloads }: Inspector) {
  const stopAt = (screen: string, landmark: string) =>
    test.step(screen, async () => {
      await expect(page.locator(landmark).first()).toBeVisible();
      await inspect(screen);
    });
  const visit = async (screen: string, address: string, landmark: string) => {
    await (reloads || page.url() === 'about:blank' ? page.goto(address) : moveWithin(page, address));
    await stopAt(screen, landmark);
  };
  const open = async (control: string, screen: string, landmark: string) => {
    await page.locator(control).first().press('Enter');
    await stopAt(screen, landmark);
  };
  const pick = (place: string, screen: string) => open(`${place} .pick`, screen, '.item-card');
  return { visit, stopAt, open, pick };
}

/** By way of an unknown address, so that nothing is left of the one before. */
async function moveWithin(page: Page, address: string): Promise<void> {
  const go = (to: string) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  };
  const stopover = page.locator('.trouble');
  await page.evaluate(go, '/stopover');
  await expect(stopover).toBeVisible();
  const shown = await stopover.elementHandle();
  await page.evaluate(go, address);
  await shown.waitForElementState('hidden');
}
