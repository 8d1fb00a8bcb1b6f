/** A surly crab that rises from the mud with its claws up. */

import { eyes } from '../features.ts';
import { chip, line, paint, pane, type Portrait, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const mudcrab: Portrait = [
  pane(both('M130 350L40 356L6 440L60 392L130 392ZM140 400L74 424L62 500L104 446L160 436Z'), 'copper', 10),
  pane(both('M130 340Q50 310 52 230L98 226Q104 280 156 296Z'), 'copper'),
  // Claws
  pane(both('M110 196Q180 170 172 76Q150 126 108 136Z'), 'bone', 10),
  pane(both('M70 252Q-4 210 26 124Q56 50 138 36Q96 90 104 140Q150 170 134 214Q116 256 70 252Z'), 'copper'),
  paint(both(oval(56, 160, 9) + oval(82, 196, 11) + oval(50, 200, 6)), '#ffe0ae'),
  // Body
  pane(both('M196 200L220 200L230 280L202 280Z'), 'copper', 10),
  pane(whole('M256 360L130 370Q160 466 256 470'), 'bone'),
  line(both('M196 410L206 456'), 7),
  pane(whole('M256 250Q190 248 150 276L112 270L116 304L80 318L104 344L88 376Q170 410 256 390'), 'lagoon'),
  stain(
    'M170 272Q256 238 342 272Q340 300 318 292Q312 330 292 296Q256 288 236 300Q224 338 208 296Q176 304 170 272Z',
    'fur',
  ),
  paint(both(oval(146, 316, 9) + oval(132, 350, 7) + oval(166, 346, 11)), '#c8f4e4'),
  line('M208 366Q256 330 304 366', 12),
  chip(both('M226 358L238 378L246 352Z'), 'snow'),
  eyes({ outline: oval(204, 190, 34), iris: { x: 210, y: 196, radius: 19, colour: '#e8a020' } }),
  pane(both('M168 176Q180 144 216 154Q240 164 240 192Z'), 'copper', THIN_LEAD),
  // Mud
  pane('M0 500Q60 462 120 490Q180 512 240 482Q310 460 370 492Q440 470 512 496L512 600L0 600Z', 'fur'),
  line('M170 530Q200 540 230 526M290 516Q320 510 344 526', 7, '#b87c48'),
];
