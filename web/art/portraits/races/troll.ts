/** A blue troll with a flaming crest, a long nose and longer tusks. */

import { eyes, shoulders } from '../features.ts';
import { line, paint, pane, type Portrait, shadow, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const troll: Portrait = [
  shoulders('fur'),
  pane(both('M160 440L176 520L204 456Z') + 'M236 470L256 548L276 470Z', 'bone', THIN_LEAD),
  pane(both('M150 200Q80 200 4 150Q20 270 150 296Z'), 'slate'),
  paint(both('M124 228Q80 224 44 204Q70 254 124 266Z'), '#553c7caa'),
  line(oval(62, 270, 17, 22), 22),
  line(oval(62, 270, 17, 22), 9, '#f4c85a'),
  // Head
  pane(whole('M256 96Q156 96 140 190L132 290Q136 380 196 436Q226 466 256 466'), 'slate'),
  shadow('M340 130Q372 160 380 290Q376 380 316 436Q364 300 340 130Z'),
  pane('M256 168L208 120L160 48L206 62L200 0L240 34L264 -16L284 36L326 4L314 66L358 52L304 120Z', 'copper'),
  line('M256 134L260 60M234 112L224 76M280 112L292 78', 7, '#94381f'),
  paint(both('M150 262L204 274L150 282ZM154 292L200 294L160 310Z'), '#f5f0e0'),
  eyes({
    outline: 'M170 218L228 228Q222 252 198 250Q174 246 170 218Z',
    iris: { x: 203, y: 232, radius: 15, colour: '#e0602c' },
    white: '#ffe9a0',
  }),
  pane(both('M154 200Q180 174 240 208L234 226Q190 208 154 214Z'), 'copper', 6),
  // Grin, nose and tusks
  paint('M170 350Q256 386 342 350Q326 418 256 420Q186 418 170 350Z'),
  paint('M214 374L298 374L294 396L218 396Z', '#fffaea'),
  line('M236 374L236 398M256 374L256 398M276 374L276 398', 5),
  pane(whole('M256 214L242 222L232 290Q204 304 214 326Q224 336 236 336Q244 364 256 364'), 'slate', THIN_LEAD),
  pane(both('M200 404Q110 420 88 296Q130 366 196 368Z'), 'bone', 10),
];
