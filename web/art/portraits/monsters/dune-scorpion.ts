/** A golden scorpion with its sting raised over its head. */

import { eyes } from '../features.ts';
import { chip, line, paint, pane, type Portrait, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const duneScorpion: Portrait = [
  pane('M-40 470Q120 420 256 470Q400 430 552 460L552 600L-40 600Z', 'chestnut'),
  pane(both('M160 290L84 232L20 276L80 262L150 322ZM170 260L124 178L62 176L108 200L150 286Z'), 'bronze', 10),
  // Tail
  pane(oval(306, 214, 48, 42), 'bronze'),
  pane(oval(346, 158, 40), 'sand'),
  pane(oval(350, 96, 37), 'bronze'),
  pane(oval(308, 50, 36, 33), 'sand'),
  pane('M204 70Q150 100 182 176Q186 122 230 104Z', 'bone', 10),
  pane(oval(236, 60, 46, 40), 'plum'),
  chip('M182 192Q164 220 182 224Q200 220 182 192Z', 'leaf'),
  // Head
  pane(whole('M256 214Q170 216 150 290L256 320'), 'bronze'),
  pane(both('M220 390Q208 436 246 456Q236 426 250 400Z'), 'plum', THIN_LEAD),
  pane(whole('M256 256Q176 254 140 300L160 366L216 410L256 400'), 'sand'),
  stain(whole('M256 262L226 268L256 326'), 'copper'),
  eyes({
    outline: 'M178 310L240 338Q228 366 202 360Q178 350 178 310Z',
    iris: { x: 209, y: 340, radius: 17, colour: '#c8f040' },
    white: '#4f8442',
    pupil: 'slit',
  }),
  line(both('M168 302L246 338'), 12),
  paint(both(oval(196, 284, 7) + oval(216, 296, 6) + oval(240, 380, 5))),
  // Pincers
  pane(both('M146 326L60 296L36 340L140 364Z'), 'bronze', 10),
  pane(both('M100 350Q176 364 186 446Q150 406 96 408Z'), 'bone', 10),
  pane(both('M34 410L84 410Q100 470 176 488Q66 520 34 410Z'), 'bone', 10),
  pane(both('M52 312Q116 306 126 368Q122 414 80 430Q24 440 12 388Q6 330 52 312Z'), 'sand'),
  stain(both('M26 364Q52 330 96 340Q60 346 26 364ZM32 400Q62 360 110 372Q70 380 32 400Z'), 'copper'),
];
