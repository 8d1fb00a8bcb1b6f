/** The glyphs of game-icons.net: each is one path on a square of 512 units. */

import { icons as collection } from '@iconify-json/game-icons';

/** The licence asks for this credit wherever the glyphs go. */
export const GLYPH_CREDIT =
  '<!-- Glyphs from game-icons.net by Lorc, Delapouite and contributors, CC BY 3.0, recoloured. -->';

export function isGlyph(name: string): boolean {
  return Object.hasOwn(collection.icons, name);
}

/** The path data of a glyph. */
export function glyphOutline(name: string): string {
  const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(collection.icons[name]?.body ?? '')?.[1];
  if (outline === undefined) {
    throw new Error(`game-icons has no glyph "${name}" that is a single filled path`);
  }
  return outline;
}
