// The browser trusts no replay: it runs each one again, and says where it differs.

import { Board } from './game/board.ts';
import { button, heading } from './game/controls.ts';
import { expect, test } from './harness/test.ts';

interface Replay {
  commands: { action: string }[];
  hashes: string[];
}

const FORGERIES: { what: string; forge: (replay: Replay) => object; verdict: string }[] = [
  {
    what: 'a changed command',
    forge: ({ commands }) => ({ commands: commands.with(0, { ...commands[0], action: 'shield-wall' }) }),
    verdict: 'Round 1 differs from what was recorded.',
  },
  {
    what: 'a changed hash',
    forge: ({ hashes }) => ({ hashes: hashes.with(1, '0'.repeat(64)) }),
    verdict: 'Round 2 differs from what was recorded.',
  },
];

for (const { what, forge, verdict } of FORGERIES) {
  test(`a replay with ${what} is not verified, and the round is named`, async ({ page, player, hasTouch }) => {
    const duel = await player.finish(await player.meetBunny(await player.makeHero()));
    await page.goto(`/replays/${duel.id}`);
    await expect(heading(page, 'Verified')).toBeVisible();

    await page.route(`/api/duels/${duel.id}/replay`, async (route) => {
      const response = await route.fetch();
      const replay = (await response.json()) as Replay;
      await route.fulfill({ json: { ...replay, ...forge(replay) } });
    });
    await page.reload();
    await expect(heading(page, 'Not verified')).toBeVisible();
    await expect(new Board(page, hasTouch).seal).toContainText(verdict);
    await expect(button(page, 'Play')).toHaveCount(0);
  });
}
