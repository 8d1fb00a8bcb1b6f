/** A sprite of glyphs, used as `<use href="/assets/icons.svg#NAME">`. They take the fill of whatever uses them. */

import type { Asset } from './asset.ts';
import type { GlyphUse } from './glyph-uses.ts';
import { GLYPH_CREDIT, glyphOutline, isGlyph } from './glyphs.ts';
import { roundPath } from './round-path.ts';

/** Points are rounded to `decimals` places. A unit is an eighth of a pixel on a glyph 64 px wide. */
export function sprite(path: string, uses: GlyphUse[], decimals: number): Asset {
  const unknown = uses.filter(({ name }) => !isGlyph(name));
  if (unknown.length > 0) {
    throw new Error(unknown.map(({ name, place }) => `${place}: game-icons has no glyph "${name}"`).join('\n'));
  }
  const names = [...new Set(uses.map(({ name }) => name))].sort();
  const symbols = names.map((name) => symbol(name, decimals));
  const lines = ['<svg xmlns="http://www.w3.org/2000/svg">', GLYPH_CREDIT, ...symbols, '</svg>', ''];
  return { path, content: lines.join('\n') };
}

function symbol(name: string, decimals: number): string {
  const outline = roundPath(glyphOutline(name), decimals);
  return `<symbol id="${name}" viewBox="0 0 512 512" overflow="visible"><path d="${outline}"/></symbol>`;
}
