/** A moss-green giant in furs, with red stripes on his brow. */

import { broadShoulders } from '../features.ts';
import { glazedGlyph, line, paint, type Portrait, stain } from '../glass.ts';
import { both } from '../shapes.ts';

export const giant: Portrait = [
  broadShoulders('fur'),
  glazedGlyph('ogre', 'moss', [
    stain('M176 70l34-24 6 110-16 4zM238 20h36l-10 140h-16zM336 70l-34-24-6 110 16 4z', 'blood'),
  ]),
  paint(both('M146 342L222 382L184 410Z'), '#fff6dc'),
  line(both('M146 342L222 382L184 410Z')),
  paint(both('M186 240L230 264L218 298Q190 278 186 240Z'), '#ffc93c'),
  line(both('M212 262L212 278'), 10),
];
