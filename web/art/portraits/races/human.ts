/** A scarred sellsword with a red headband and a blue cloak. */

import { eyes, shoulders } from '../features.ts';
import { line, paint, pane, type Portrait, shadow, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const human: Portrait = [
  shoulders('woad'),
  pane(both('M0 500Q30 414 132 414Q160 460 140 516Q70 496 10 560Z'), 'iron'),
  pane('M370 160Q440 150 478 204L440 208L456 262Q400 236 370 190Z', 'wine'),
  pane(whole('M256 40Q130 30 112 160Q108 240 84 306L116 298L106 362L150 340L170 380L256 370'), 'chestnut'),
  pane(whole('M256 340L196 340L190 440L256 490'), 'tan'),
  pane(whole('M256 466Q196 452 176 398L136 428Q160 520 256 536'), 'wine'),
  pane(oval(256, 500, 26), 'sand', THIN_LEAD),
  // Face and beard
  pane(both(oval(138, 254, 17, 32)), 'tan', THIN_LEAD),
  pane(whole('M256 100Q150 100 146 200L152 300Q166 384 256 412'), 'tan'),
  shadow('M330 150L366 200L360 300L320 340Q346 250 330 150Z'),
  pane(whole('M256 322Q214 310 196 346Q164 330 150 284Q146 384 222 424L256 430'), 'chestnut', 6),
  stain('M216 350Q256 340 298 344Q288 380 256 380Q226 380 216 350Z', 'tan'),
  line('M216 352Q262 362 300 342', 9),
  line('M246 236L236 294Q256 308 276 294', 8, '#7a4028'),
  eyes({
    outline: 'M178 236Q202 216 228 238Q202 252 178 236Z',
    iris: { x: 205, y: 234, radius: 13, colour: '#3f78c0' },
  }),
  paint(both('M164 212Q186 188 240 210L238 226Q196 208 164 212Z'), '#2c1814'),
  line('M332 262L316 300M314 274L336 284', 6, '#a8483c'),
  // Headband and forelock
  pane(whole('M256 132Q190 132 138 156L138 188Q190 166 256 166'), 'wine', THIN_LEAD),
  pane(
    `M120 170Q104 60 210 34L200 10Q270 6 300 34Q400 50 392 166
     Q350 120 300 104Q280 140 226 150L238 116Q170 130 120 170Z`,
    'chestnut',
  ),
  line('M298 102Q300 76 286 58M238 114Q252 90 250 66', 8),
];
