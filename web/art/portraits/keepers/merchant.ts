/** A much-travelled man in a jewelled turban, winking over a bargain. */

import { grin, shoulders } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const merchant: Portrait = [
  shoulders('plum'),
  pane(whole('M256 390L180 400L200 600L256 600'), 'bone', 10),
  pane(both('M150 402L186 396L222 590L184 590Z'), 'sand', THIN_LEAD),
  chip(both('M96 462L112 484L96 506L80 484Z'), 'sand'),
  pane(whole('M256 360L206 360L204 430L256 486'), 'chestnut', 10),
  pane(both(oval(138, 264, 19, 30)), 'leather', THIN_LEAD),
  line(oval(132, 312, 17, 21), 20) + line(oval(132, 312, 17, 21), 8, '#f4c85a'),
  // Face
  pane(whole('M256 130Q148 130 146 230Q136 390 256 412'), 'leather'),
  shadow('M340 170L366 230Q372 350 306 400Q356 300 340 170Z'),
  paint(both(oval(182, 290, 22, 14)), '#ee665255'),
  chip('M178 248Q200 218 228 248Q202 262 178 248Z', 'snow'),
  paint(oval(205, 243, 13), '#5e3e30') + paint(oval(205, 243, 7)) + paint(oval(200, 239, 3), '#fff'),
  line('M286 250Q310 232 336 248L346 242', 9),
  line('M172 216Q196 192 230 208M284 220Q312 208 340 222', 12),
  pane(whole('M256 392L222 388Q222 440 256 468'), 'jet', 7),
  grin(338, 46, 40),
  pane(both('M256 312Q222 300 196 322Q168 334 164 300Q142 330 170 348Q216 358 256 330Z'), 'jet', 5),
  line('M244 254L232 296Q256 316 280 296', 8, '#5c3018'),
  // Turban
  pane(whole('M256 30Q160 26 112 92Q78 150 140 226Q170 180 256 168'), 'snow'),
  pane('M104 128Q110 90 140 66Q220 100 276 166L240 172Q180 136 104 128Z', 'wine', 6),
  pane('M140 226Q120 200 112 180Q240 140 340 48Q384 66 402 98Q300 170 200 186Q162 198 140 226Z', 'wine', 7),
  line('M300 166Q360 150 408 132M160 180Q280 150 366 80', 6),
  pane('M250 116Q222 30 306 -10Q296 20 310 34Q284 60 266 116Z', 'lagoon', 7),
  pane(oval(256, 134, 28, 32), 'sand', THIN_LEAD),
  chip(oval(256, 134, 12, 16), 'lagoon'),
];
