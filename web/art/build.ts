/** Writes the generated files of `web/assets`. The same sources always give the same bytes. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import type { Asset } from './asset.ts';
import { emblems } from './emblems.ts';
import { fonts } from './fonts.ts';
import { findGlyphUses } from './glyph-uses.ts';
import { portraits } from './portraits/gallery.ts';
import { sprite } from './sprite.ts';

const repository = join(import.meta.dirname, '../..');

function write({ path, content }: Asset): void {
  const file = join(repository, 'web/assets', path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

try {
  // Everything is made before anything is written, so that an error leaves the assets as they were.
  const assets = [sprite(findGlyphUses(repository)), ...portraits(), ...emblems(), ...fonts()];
  assets.forEach(write);
  console.log(`Wrote ${assets.length} files to web/assets.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
