// The `test` that every journey uses. Each one gets a server of its own, so names and ids never clash.

import { test as base, expect, type Locator } from '@playwright/test';
import { Player } from '../game/player.ts';
import { withServer } from './server.ts';
import { Watch } from './watch.ts';

/** Taps on the phone and clicks on the desktop. */
export type Press = (target: Locator, options?: Parameters<Locator['tap']>[0]) => Promise<void>;

interface Fixtures {
  origin: string;
  watch: Watch;
  press: Press;
  /** A new account, already signed in in the browser. */
  player: Player;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  origin: ({}, use) => withServer(use),
  baseURL: ({ origin }, use) => use(origin),
  watch: [
    async ({ context, origin }, use) => {
      const watch = await Watch.over(context, origin);
      await use(watch);
      expect(watch.faults, 'faults seen by the browser').toEqual([]);
    },
    { auto: true },
  ],
  press: ({ hasTouch }, use) => use((target, options) => (hasTouch ? target.tap(options) : target.click(options))),
  player: async ({ context }, use) => {
    const player = await Player.signUp(context.request);
    // The sign-up left its cookie in the browser. The client tries a cookie only if it has noted that there is one.
    await context.addInitScript(() => {
      const note = 'sandglass.signed-in';
      if (location.protocol === 'http:' && !localStorage.getItem(note)) localStorage.setItem(note, 'true');
    });
    await use(player);
  },
});

export { expect };
