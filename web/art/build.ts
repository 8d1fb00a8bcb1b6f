/** Writes the generated files of `web/assets`. The same sources always give the same bytes. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import type { Asset } from './asset.ts';
import { emblems } from './emblems.ts';
import { fonts } from './fonts.ts';
import { findGlyphUses, type GlyphUse } from './glyph-uses.ts';
import { tints } from './materials.ts';
import { places } from './places/gallery.ts';
import { portraits } from './portraits/gallery.ts';
import { BEVEL } from './portraits/glass.ts';
import { sprite } from './sprite.ts';
import { svgDocument } from './svg.ts';

const repository = join(import.meta.dirname, '../..');

function write({ path, content }: Asset): void {
  const file = join(repository, 'web/assets', path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** The glyphs of items and of the frontier are a sprite of their own, which the title screen does not need. */
function sprites(): Asset[] {
  const uses = findGlyphUses(repository);
  const isThing = ({ place }: GlyphUse): boolean => /(items|gear|wares|trades|happenings|parties)\.toml:/.test(place);
  const icons = uses.filter((use) => !isThing(use));
  return [
    sprite('icons.svg', icons, 0),
    sprite('things.svg', uses.filter(isThing), 1),
    { path: 'tints.svg', content: svgDocument('0 0 0 0', `<defs>${tints()}${BEVEL}</defs>`) },
  ];
}

try {
  // Everything is made before anything is written, so that an error leaves the assets as they were.
  const assets = [...sprites(), ...portraits(), ...places(), ...emblems(), ...fonts()];
  assets.forEach(write);
  console.log(`Wrote ${assets.length} files to web/assets.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
