/** An orc woman with black plaits, wearing her own best work with the visor up. */

import { broadShoulders, eyes, grin } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const armourer: Portrait = [
  broadShoulders('woad'),
  pane(whole('M256 420L130 410L120 600L256 600'), 'iron', 10),
  pane(both('M-24 480Q0 372 130 380Q160 430 136 490Q60 470 -10 540Z'), 'iron', 10),
  line(both('M2 490Q60 448 130 466'), 11, '#d99a56'),
  pane(whole('M256 360L200 360L194 440Q220 470 256 472'), 'olive', 10),
  pane(whole('M256 456Q210 452 186 422L172 452Q200 496 256 498'), 'bronze', THIN_LEAD),
  chip(whole('M256 512L232 516Q234 546 256 556'), 'wine'),
  ...[440, 396, 352, 308].map((y) => pane(both(oval(142, y, 24, 29)), 'jet', 7)),
  pane(both('M130 484L154 484L164 524L142 540L120 524Z'), 'jet', 7),
  chip(both('M124 466L160 466L160 484L124 484Z'), 'sand'),
  pane(both('M150 226L58 196Q72 280 150 296Z'), 'leaf', 11),
  shadow(both('M126 240L88 226Q100 262 126 272Z')),
  // Face
  pane(whole('M256 120Q146 120 144 220L150 314Q166 400 256 412'), 'leaf'),
  shadow('M340 160L368 220L362 314Q350 380 296 404Q354 310 340 160Z'),
  paint(both(oval(180, 294, 22, 14)), '#ee665255'),
  eyes({
    outline: 'M176 248Q202 222 230 252Q200 268 176 248Z',
    iris: { x: 205, y: 246, radius: 15, colour: '#b87020' },
  }),
  line(both('M164 238L178 247Q202 222 230 252'), 8),
  line(both('M174 216Q200 200 230 214'), 9),
  line('M238 288Q232 304 246 304Q256 310 266 304Q280 304 274 288', 7, '#2c4424'),
  grin(330, 50, 44),
  chip(both('M210 356Q196 338 202 314Q214 334 228 356Z'), 'bone'),
  // Helmet
  pane('M240 70Q220 0 290 -6Q380 0 420 96L388 84L392 124Q350 60 280 70Z', 'wine', 10),
  pane(whole('M256 50Q136 54 126 190L128 226L152 216L164 178L256 170'), 'iron', 11),
  pane(whole('M256 84L196 108L124 132L130 174L256 170'), 'bronze', THIN_LEAD),
  line(both('M182 130L182 152M208 122L208 152M236 114L236 152'), 9),
  chip(both(oval(136, 160, 13)), 'sand'),
];
