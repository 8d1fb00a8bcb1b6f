/** A bald, sooty dwarf with a plaited beard and a hammer on his shoulder. */

import { broadShoulders, eyes, grin } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const weaponsmith: Portrait = [
  pane('M432 220L458 224L430 460L402 456Z', 'chestnut', 10),
  pane('M394 140L510 156L500 236L384 220Z', 'iron', 10),
  line('M484 156L474 230', 6),
  broadShoulders('wine'),
  pane(whole('M256 420L140 420L130 350L94 354L104 600L256 600'), 'leather', 10),
  chip(both(oval(122, 446, 9)), 'iron'),
  pane(both(oval(124, 232, 24, 34)), 'tan', 10),
  // Face
  pane(whole('M256 56Q134 58 132 190L136 320L256 380'), 'tan'),
  shadow('M330 80Q380 110 380 190L376 300L346 300Q364 180 330 80Z'),
  line('M180 104Q196 84 222 80', 10, '#fff0d8'),
  pane(whole('M256 118Q190 118 136 136L130 166Q190 148 256 148'), 'woad', 7),
  paint(both(oval(174, 264, 27, 18)), '#ee665266'),
  eyes({
    outline: 'M178 230Q200 200 228 230Q202 238 178 230Z',
    iris: { x: 205, y: 223, radius: 13, colour: '#3f78c0' },
  }),
  line(both('M164 228L150 222M166 238L152 242'), 5, '#7a4028'),
  line('M322 258L350 250M328 270L350 264', 8, '#3c345088'),
  pane(both('M158 200Q180 164 234 180L232 196Q190 188 158 200Z'), 'copper', 6),
  // Beard
  pane(both(oval(200, 470, 27, 30) + 'M184 514L216 514L222 546L200 570L178 546Z'), 'copper', THIN_LEAD),
  pane(whole('M256 290Q170 310 130 256Q102 330 130 390L146 382Q160 440 206 452L228 444L256 474'), 'copper', 11),
  chip(both('M180 496L220 496L220 514L180 514Z'), 'sand'),
  line(both('M166 376L184 416M222 408L228 436'), 6, '#94381f'),
  grin(330, 54, 56),
  pane(both('M256 292Q210 280 182 310Q160 326 142 306Q146 354 196 344Q236 338 256 318Z'), 'copper', 7),
  pane(oval(256, 274, 34, 28), 'rose', THIN_LEAD),
];
