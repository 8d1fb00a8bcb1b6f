/** An elf with copper hair, a jewelled circlet and painted cheeks. */

import { glazedGlyph, line, paint, pane, type Portrait, stain } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const elf: Portrait = [
  pane(whole('M256 436L172 436Q6 476 -14 620L256 620'), 'plum'),
  glazedGlyph('woman-elf-face', 'copper', [
    stain(both('M20 100L135 140L108 260Z'), 'skin'),
    stain(whole('M256 126L220 126L144 255L194 350L190 385L227 425L256 398'), 'skin'),
    stain(both('M190 392L240 440L250 480L166 480Z'), 'plum'),
    stain('M256 405l28 29-28 30-28-30zM172 112l36-28 48 30 48-30 36 28-84 8z', 'sand'),
    stain('M244 70h24v33h-24z', 'frost'),
  ]),
  // Face
  stain('M230 136h52q44 30 60 76l18 48q-30 84-104 116q-74-32-104-116l18-48q16-46 60-76', 'skin'),
  paint('M282 136q44 30 60 76l18 48q-30 84-104 116q62-50 78-116q-6-70-52-124', '#a8604444'),
  line(both('M180 258L210 266M186 274L208 279'), 6, '#3c8f8c'),
  // Eyes
  paint(both('M180 218Q210 200 236 228Q202 246 180 218'), '#fffaf0'),
  paint(both(oval(211, 222, 12)), '#2a7f7c'),
  paint(both(oval(211, 222, 6))),
  paint(both('M168 210Q210 192 240 231Q210 205 182 222Z')),
  line(both('M168 210Q210 192 240 231Q210 205 182 222Z'), 4),
  paint(both('M186 184Q214 176 240 200Q212 192 182 192Z'), '#7c2e1c'),
  // Nose and mouth
  line('M244 282q12 10 24 0', 6, '#8a4a34'),
  paint('M232 316q14-10 24-5q10-5 26 2q-22 30-50 3', '#bd5a52'),
  line('M228 315q28 9 58-4', 5, '#4a1c20'),
];
