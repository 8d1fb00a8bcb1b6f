/** A sprite of glyphs, used as `<use href="/assets/icons.svg#NAME">`. They take the fill of whatever uses them. */

import type { Asset } from './asset.ts';
import type { GlyphUse } from './glyph-uses.ts';
import { GLYPH_CREDIT, glyphOutline, isGlyph } from './glyphs.ts';
import { roundPath } from './round-path.ts';

/** A tenth of a unit is a twentieth of a pixel on a glyph 256 px wide. */
const DECIMALS = 1;

export function sprite(path: string, uses: GlyphUse[]): Asset {
  const unknown = uses.filter(({ name }) => !isGlyph(name));
  if (unknown.length > 0) {
    throw new Error(unknown.map(({ name, place }) => `${place}: game-icons has no glyph "${name}"`).join('\n'));
  }
  const names = [...new Set(uses.map(({ name }) => name))].sort();
  const lines = ['<svg xmlns="http://www.w3.org/2000/svg">', GLYPH_CREDIT, ...names.map(symbol), '</svg>', ''];
  return { path, content: lines.join('\n') };
}

function symbol(name: string): string {
  const outline = roundPath(glyphOutline(name), DECIMALS);
  return `<symbol id="${name}" viewBox="0 0 512 512" overflow="visible"><path d="${outline}"/></symbol>`;
}
