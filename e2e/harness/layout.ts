// Finding words that do not fit where they stand.

import type { Page } from '@playwright/test';

/** One line for a page that scrolls sideways, and one for each text that is cut off or spills out of its control. */
export async function layoutFaults(page: Page): Promise<string[]> {
  await page.evaluate(() => document.fonts.ready);
  return page.evaluate(measure, page.viewportSize()?.width ?? 0);
}

/** Runs in the page. */
function measure(screenWidth: number): string[] {
  const CONTROLS = 'button, .button, .nav a, .choice, summary';
  // A map is larger than its window, and so are a battlefield and a planet.
  const MAPS = '.land, .chart, .diorama, .planet';

  const sticksOut = (line: DOMRect, box: DOMRect) => ({
    sideways: line.left < box.left - 1 || line.right > box.right + 1,
    // A line's box is taller than its letters.
    upOrDown: line.top + line.height / 4 < box.top || line.bottom - line.height / 4 > box.bottom,
  });

  const isCutOff = (line: DOMRect, holder: Element) => {
    let scrollsUpOrDown = false;
    for (let frame: Element | null = holder; frame && frame !== document.body; frame = frame.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(frame);
      const { sideways, upOrDown } = sticksOut(line, frame.getBoundingClientRect());
      // A box that is meant to be scrolled, as the log is, can take the focus. Any other just hides its last lines.
      scrollsUpOrDown ||= ['auto', 'scroll'].includes(overflowY) && frame.matches('[tabindex], :has(a)');
      if (sideways && overflowX !== 'visible') return true;
      if (upOrDown && overflowY !== 'visible' && !scrollsUpOrDown) return true;
    }
    return false;
  };

  const faults = new Set<string>();
  const pageWidth = document.documentElement.scrollWidth;
  if (pageWidth > screenWidth) faults.add(`The page is ${pageWidth} px wide`);

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [words, holder] = [texts.currentNode.textContent?.trim(), texts.currentNode.parentElement];
    if (!words || !holder?.checkVisibility({ visibilityProperty: true }) || holder.closest(MAPS)) continue;
    // Words that are only for screen readers are kept in a box with no room.
    if (holder.getBoundingClientRect().width <= 1) continue;
    const control = holder.closest(CONTROLS)?.getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    for (const line of range.getClientRects()) {
      if (isCutOff(line, holder)) faults.add(`"${words}" is cut off`);
      if (control && Object.values(sticksOut(line, control)).includes(true)) {
        faults.add(`"${words}" spills out of its control`);
      }
    }
  }
  return [...faults];
}
