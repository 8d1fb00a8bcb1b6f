/** A dwarf who is mostly beard, under a horned helmet. */

import { glazedGlyph, line, paint, pane, type Portrait, stain } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const dwarf: Portrait = [
  pane(whole('M256 356L132 356Q-34 406 -44 620L256 620'), 'coal'),
  glazedGlyph('dwarf-face', 'copper', [
    stain(both('M80 0L200 0L200 125L168 172L80 140Z'), 'bone'),
    stain('M256 80L318 125 342 198H170L194 125z', 'iron'),
    stain('M182 200H330L356 290 314 332 300 302H212L198 332 156 290z', 'skin'),
  ]),
  paint(both('M201 239L233 246Q228 259 214 257Q202 253 201 239Z'), '#fffaf0'),
  paint(both(oval(218, 249, 8)), '#3f78c0'),
  paint(both(oval(218, 249, 4))),
  line(both('M150 372L136 400M196 376L186 426M232 396L228 448'), 7, '#7c2e1c'),
];
