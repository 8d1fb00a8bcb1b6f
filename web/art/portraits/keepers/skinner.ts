/** A good-natured troll trapper under the pelt of a bear. */

import { broadShoulders, eyes, grin } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, stain } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const skinner: Portrait = [
  broadShoulders('leather'),
  pane(both('M200 350L80 340L92 364L24 384L52 404L14 446L66 446L56 496L110 478L124 530L166 500L210 560Z'), 'bone', 10),
  line(both('M100 400L80 424M140 440L128 474'), 6, '#94784c'),
  line('M226 496L286 522M286 496L226 522M230 530L282 556M282 530L230 556', 7),
  pane(both(oval(146, 66, 36)), 'chestnut', 11),
  stain(both(oval(148, 68, 18)), 'fur'),
  pane(whole('M256 100L126 130Q96 260 104 410L134 390L156 430L256 420'), 'fur', 11),
  pane(both('M150 240Q80 240 14 204Q34 306 150 322Z'), 'slate', 11),
  paint(both('M124 262Q86 260 54 246Q78 288 124 296Z'), '#553c7caa'),
  // Face
  pane(whole('M256 150L148 170L138 310Q142 400 200 444Q226 464 256 464'), 'slate', 11),
  shadow('M344 170L364 170L374 310Q370 400 312 444Q360 320 344 170Z'),
  paint(both('M154 296L204 302L158 314ZM160 324L198 320L166 340Z'), '#f5f0e0'),
  eyes({
    outline: 'M176 270Q198 236 228 268Q202 280 176 270Z',
    iris: { x: 204, y: 261, radius: 14, colour: '#c86828' },
    white: '#fff4c8',
  }),
  pane(both('M164 244Q188 214 230 224L230 234Q194 230 164 244Z'), 'copper', 5),
  grin(372, 66, 54),
  pane(whole('M256 256L244 262L234 312Q210 324 218 344Q226 352 238 350Q244 366 256 366'), 'slate', 7),
  pane(both('M206 408Q152 406 148 344Q172 376 204 382Z'), 'bone', 7),
  // Bear
  chip(both('M174 186L186 210L200 186Z'), 'snow'),
  pane(whole('M256 36Q150 36 122 130L104 214L136 196L146 214L166 186L256 186'), 'chestnut', 11),
  line(both('M172 108Q188 122 206 110'), 9),
  pane(whole('M256 108Q212 112 204 166Q208 200 256 192'), 'leather', 7),
  pane(whole('M256 130Q226 130 228 144Q238 164 256 166'), 'jet', 5),
  line('M256 166L256 190', 6),
];
