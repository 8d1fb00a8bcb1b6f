// The sound switch, judged by what the page asks of Web Audio.

import { Board } from './game/board.ts';
import { expect, test } from './harness/test.ts';

declare global {
  interface Window {
    /** The tones and noises made since the page was loaded. */
    voices: number;
  }
}

function countVoices(): void {
  window.voices = 0;
  window.AudioContext = class extends AudioContext {
    override createOscillator() {
      window.voices++;
      return super.createOscillator();
    }

    override createBufferSource() {
      window.voices++;
      return super.createBufferSource();
    }
  };
}

test('sound can be switched off, and stays off', async ({ page, press, hasTouch }) => {
  const board = new Board(page, hasTouch);
  const sound = page.getByRole('switch', { name: 'Sound' });
  const voices = () => page.evaluate(() => window.voices);
  await page.addInitScript(countVoices);

  await page.goto('/practice');
  await board.play(board.skills.first());
  await expect.poll(voices).toBeGreaterThan(0);

  await page.goto('/settings');
  await expect(sound).toBeChecked();
  await press(sound);
  await expect(sound).not.toBeChecked();

  await page.goto('/practice');
  await board.playToTheEnd();
  expect(await voices()).toBe(0);

  await page.goto('/settings');
  await expect(sound).not.toBeChecked();
  await press(sound);
  await expect.poll(voices).toBeGreaterThan(0);
});
