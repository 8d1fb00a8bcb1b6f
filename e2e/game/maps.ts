// Pointing at fields. Both maps are paintings, so a field has no element of its own.

import type { Locator, Page } from '@playwright/test';
import type { Press } from '../harness/test.ts';
import type { Position } from './player.ts';

const KINGDOM_FIELDS = 52;
const WORLD_FIELD_PIXELS = 48;

export function fieldCard(page: Page): Locator {
  return page.locator('.field-card');
}

export async function pickInWorld(page: Page, press: Press, field: Position): Promise<void> {
  const viewport = page.locator('.viewport');
  const [frame, land] = [await boxOf(viewport), await boxOf(page.locator('.land'))];
  const { x, y } = middleOf(field, WORLD_FIELD_PIXELS);
  await press(viewport, { position: { x: land.x - frame.x + x, y: land.y - frame.y + y } });
}

export async function pickOnFullMap(page: Page, press: Press, field: Position): Promise<void> {
  const chart = page.locator('.full-map .chart');
  await press(chart, { position: middleOf(field, (await boxOf(chart)).width / KINGDOM_FIELDS) });
}

function middleOf({ x, y }: Position, fieldPixels: number): Position {
  return { x: (x + 0.5) * fieldPixels, y: (y + 0.5) * fieldPixels };
}

function boxOf(element: Locator): Promise<DOMRect> {
  return element.evaluate((found) => found.getBoundingClientRect());
}
