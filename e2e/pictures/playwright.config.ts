// The journeys' browser, for taking pictures.

import { defineConfig } from '@playwright/test';
import journeys from '../../playwright.config.ts';

export default defineConfig({
  ...journeys,
  testDir: '.',
  testMatch: 'scenes.ts',
  outputDir: '../../test-results',
  projects: [{ use: { viewport: { width: 1440, height: 900 } } }],
});
