/** A gnome granny with round spectacles, herbs in her bun and a bubbling flask. */

import { eyes, shoulders } from '../features.ts';
import { chip, line, paint, pane, type Portrait, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const apothecary: Portrait = [
  shoulders('olive'),
  pane(whole('M256 400L160 400L110 440Q170 520 256 548'), 'plum', 10),
  line(both('M160 436Q190 484 236 506'), 6, '#c7a2ff'),
  pane(oval(256, 474, 19), 'sand', THIN_LEAD),
  // Hair
  pane('M300 96Q310 30 376 26Q376 90 300 96ZM316 110Q366 70 416 104Q370 140 316 110Z', 'leaf', THIN_LEAD),
  pane(oval(256, 72, 64, 54), 'snow', 11),
  line('M222 84Q226 44 262 46Q290 52 286 84', 6, '#8c84a4'),
  pane(both('M140 256L36 214Q44 306 146 330Z'), 'skin', 11),
  paint(both('M118 272L68 248Q80 294 120 306Z'), '#e0847888'),
  pane(whole('M256 100Q120 100 112 220Q110 260 140 290L256 290'), 'snow', 11),
  // Face
  pane(whole('M256 156Q220 204 144 226Q114 404 256 422'), 'skin', 9),
  line(both('M236 126Q200 170 140 190'), 6, '#8c84a4'),
  chip(oval(168, 106, 16) + oval(194, 124, 16) + oval(184, 154, 16) + oval(152, 154, 16) + oval(142, 124, 16), 'rose'),
  chip(oval(168, 133, 12), 'sand'),
  paint(both(oval(176, 336, 26, 19)), '#ee665266'),
  paint(both(oval(202, 274, 42)), '#d8f4ffaa'),
  eyes({
    outline: 'M180 282Q182 254 204 254Q226 256 226 282Q204 292 180 282Z',
    iris: { x: 205, y: 272, radius: 15, colour: '#8a68b0' },
  }),
  line(both(oval(202, 274, 42)), 16) + line(both(oval(202, 274, 42)) + 'M244 268Q256 260 268 268', 7, '#f4c85a'),
  pane(oval(256, 320, 22, 19), 'rose', 6),
  line('M214 358Q256 398 298 358' + both('M206 362L218 350'), 8, '#6a2830'),
  line('M244 398Q256 403 268 398', 5, '#c48868'),
  // Flask
  pane('M404 330L440 330L440 376Q480 394 478 434Q472 484 422 484Q372 484 366 434Q364 394 404 376Z', 'frost', 10),
  stain('M374 420Q398 408 422 420Q446 432 470 420Q474 476 422 477Q370 476 374 420Z', 'blood'),
  chip('M396 322L448 322L448 336L396 336Z', 'frost'),
  chip(oval(470, 304, 10) + oval(496, 270, 13), 'rose'),
  line('M388 432Q390 452 404 460', 7, '#fff'),
];
