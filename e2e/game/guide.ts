// How a tour gets from one screen to the next.

import { expect, test, type Page } from '@playwright/test';

/** Called once for each screen, when it stands ready. */
export type Inspect = (screen: string) => Promise<void>;

export function guide(page: Page, inspect: Inspect) {
  const stopAt = (screen: string, landmark: string) =>
    test.step(screen, async () => {
      await expect(page.locator(landmark).first()).toBeVisible();
      await inspect(screen);
    });
  const visit = async (screen: string, address: string, landmark: string) => {
    await page.goto(address);
    await stopAt(screen, landmark);
  };
  const open = async (control: string, screen: string, landmark: string) => {
    await page.locator(control).first().press('Enter');
    await stopAt(screen, landmark);
  };
  const pick = (place: string, screen: string) => open(`${place} .pick`, screen, '.item-card');
  return { visit, stopAt, open, pick };
}
