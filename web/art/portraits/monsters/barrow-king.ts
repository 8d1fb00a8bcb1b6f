/** A dead king in a rusted crown, with grave light in his eyes. */

import { broadShoulders, embers } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const barrowKing: Portrait = [
  // Grave fire
  pane(
    whole('M256 420L60 440Q-30 360 -14 240Q10 284 30 288Q-10 200 36 110Q44 170 76 184Q66 140 84 110L256 200'),
    'lagoon',
    THIN_LEAD,
  ),
  paint(both('M110 380Q20 370 14 306Q40 330 62 324Q26 260 40 196Q60 230 96 230L130 200Z'), '#b8ffd8'),
  broadShoulders('plum'),
  pane(
    both('M190 340L70 318L84 346L10 350L34 376L-34 402L-6 424L-30 480L36 468L50 512L96 484L130 530L190 460Z'),
    'fur',
  ),
  line(both('M70 384L44 414M110 400L90 446M40 440L26 452'), 7),
  pane(both('M150 160Q100 220 84 340L112 318L108 404L140 372L170 420L200 200Z'), 'jet', 10),
  // Beard and skull
  pane(whole('M256 300L156 310Q140 400 160 486L186 454L204 540L228 504L256 572'), 'pallor', 10),
  line(both('M184 400L188 448M222 448L228 498') + 'M256 456L256 520', 6, '#526090'),
  paint(whole('M256 320L194 324L204 408Q226 430 256 430')),
  paint(oval(256, 388, 30, 17), '#6cf0b066') + paint(oval(256, 388, 16, 9), '#b8ffd8'),
  chip(both('M212 410L216 388L230 420ZM236 422L244 402L252 424Z'), 'bone'),
  chip(both('M200 330L208 378L222 334ZM226 334L230 362L250 364L252 334Z'), 'bone'),
  pane(whole('M256 130L146 150L140 220L150 254L134 288L164 316L190 314L198 340L256 342'), 'pallor', 10),
  shadow('M340 150L366 150L372 220L362 254L378 288L348 316L322 314Q360 260 340 150Z'),
  paint(both('M152 198L196 210L246 238Q232 278 194 276Q152 264 152 198Z')),
  embers(196, 244, 15, '#58f0a0'),
  paint(whole('M256 268L232 314L246 320L256 310')),
  line(both('M156 292L184 294L196 312') + 'M264 204L256 220L262 232', 6),
  // Crown
  pane(
    whole(
      'M256 -10L230 30L242 46L220 106L196 62L202 42L168 16L160 58L174 70L162 118L130 92L128 66L90 56L134 176L256 186',
    ),
    'iron',
    11,
  ),
  stain('M350 120L382 96L392 124L378 150L330 150ZM242 50L266 64L274 96L252 88L228 110Z', 'copper'),
  pane(whole('M256 146Q190 146 124 134L134 178Q190 192 256 194'), 'coal', THIN_LEAD),
  chip(both(oval(160, 162, 8) + oval(202, 168, 8)), 'jet'),
  pane(whole('M256 126L232 164L256 202'), 'lagoon', 7),
  pane(both(oval(128, 470, 25)), 'coal', THIN_LEAD),
  chip(both(oval(128, 470, 10)), 'lagoon'),
];
