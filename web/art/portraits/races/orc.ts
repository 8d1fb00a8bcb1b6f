/** A green orc with a topknot, war paint and spiked pauldrons. */

import { broadShoulders, eyes } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const orc: Portrait = [
  broadShoulders('wine'),
  pane(both('M30 410L6 326L78 388Z'), 'bone', 10),
  pane(both('M-30 470Q10 370 130 384Q176 450 150 530Q60 490 -20 540Z'), 'coal'),
  paint(both(oval(60, 456, 9) + oval(116, 472, 9)), '#f4c85a'),
  pane('M236 70Q210 0 280 -6Q370 -4 400 96Q356 60 318 48Q286 44 280 76Z', 'jet'),
  pane(both('M140 200L50 156Q60 256 136 284Z'), 'olive'),
  shadow(both('M120 216L78 194Q90 240 120 254Z')),
  // Head
  pane(whole('M256 84Q150 84 134 180L126 280L112 350Q130 420 200 446L256 452'), 'olive'),
  shadow('M340 112Q376 140 386 280L400 350L356 380Q374 240 340 112Z'),
  pane('M226 56L288 56L292 88L222 88Z', 'sand', THIN_LEAD),
  paint(both('M140 204L240 224L232 262L200 266L186 312L174 264L156 296L148 256L134 250Z'), '#b83030'),
  eyes({
    outline: 'M168 216L230 234Q212 256 188 248Q172 240 168 216Z',
    iris: { x: 200, y: 234, radius: 13, colour: '#e8a020' },
  }),
  paint(both('M146 184L186 182L250 220L244 240L160 214Z')),
  line('M246 172L250 198M268 172L264 198M300 118L322 164M300 146L322 136', 7, '#2c4424'),
  pane(whole('M256 256Q232 258 214 294Q226 312 256 312'), 'olive', THIN_LEAD),
  paint(both(oval(238, 297, 9, 7))),
  // Jaw
  pane(whole('M256 352Q200 348 150 368Q150 424 206 446L256 452'), 'olive', 10),
  chip(both('M222 350L232 330L244 350Z'), 'bone'),
  pane(both('M166 372Q146 326 170 282Q180 330 204 364Z'), 'bone', THIN_LEAD),
  line('M220 392Q256 384 292 392', 8),
  paint(both('M234 408L248 408L244 442Z'), '#b83030'),
];
