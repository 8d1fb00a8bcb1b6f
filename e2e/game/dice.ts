// Fixing the dice of practice duels, for checks of how a screen looks.

import type { Page } from '@playwright/test';

/** Makes the monster and every roll follow from the page's address, so that each run judges the same screens. */
export async function loadTheDice(page: Page): Promise<void> {
  await page.addInitScript(() => {
    let state = Array.from(location.search).reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
    crypto.getRandomValues = (array) => {
      if (array instanceof Uint8Array) array.set(array.map(() => (state = (state * 75 + 74) % 65537)));
      return array;
    };
  });
}
