// Controls that many screens have, found by the words on them.

import type { Locator, Page } from '@playwright/test';
import type { Press } from '../harness/test.ts';

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function link(page: Page, name: string): Locator {
  return page.getByRole('link', { name, exact: true });
}

export function heading(page: Page, name: string): Locator {
  return page.getByRole('heading', { name, exact: true });
}

export function field(page: Page, label: string): Locator {
  return page.getByLabel(label, { exact: true });
}

/** Keeps the latest notice's text after that has faded, so a slow test cannot miss it. */
export function notice(page: Page): Locator {
  return page.locator('.notices');
}

/** Goes to one of the screens that the navigation keeps under More. */
export async function openFromMore(page: Page, press: Press, name: string): Promise<void> {
  await press(button(page, 'More'));
  await press(link(page, name));
}

/** Goes to a place that no quest has introduced yet. */
export async function openAhead(page: Page, press: Press, name: string): Promise<void> {
  await press(link(page, 'Today'));
  await press(button(page, 'Look ahead'));
  await press(page.locator('.places a').filter({ has: heading(page, name) }));
}
