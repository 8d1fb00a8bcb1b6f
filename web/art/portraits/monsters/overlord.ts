/** The crowned lord of the Sand Citadel, in a golden mask, with a sandglass on his chest. */

import { embers, shoulders } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const overlord: Portrait = [
  pane(whole('M256 300L40 150Q70 250 10 290Q70 330 50 420L256 480'), 'plum'),
  line(both('M170 330L64 190M170 360L36 292'), 7, '#f4c85a'),
  shoulders('jet'),
  pane(both('M-10 480L-6 380L44 424L70 364L104 416Q160 430 170 500Q80 490 10 550Z'), 'sand'),
  pane(whole('M256 130L144 150Q104 280 112 400L190 440L256 440'), 'jet'),
  line(both('M132 250L160 254M124 300L166 306M122 350L180 360M126 394L196 408'), 12, '#d99a56'),
  // Mask
  pane(whole('M256 150L158 160L156 280L196 370L236 420L256 426'), 'sand'),
  shadow('M256 150L354 160L356 280L316 370L276 420L256 426Z'),
  paint(both('M160 214L244 246L236 274L204 276L200 340L186 272L166 256Z')),
  embers(204, 252, 12, '#ff5a3c'),
  line('M256 236L256 304M238 304L256 320L274 304', 7),
  paint(whole('M256 342L222 346L210 376L234 366L256 366')),
  line('M240 348L240 364M256 346L256 364M272 348L272 364', 6, '#ff9552'),
  line('M326 286L306 308L316 326M256 386L256 416', 6),
  // Crown
  pane(whole('M256 -12L224 104L180 30L170 116L106 66L146 190L256 204'), 'sand'),
  pane(whole('M256 164L138 152L146 190L256 208'), 'bronze', THIN_LEAD),
  pane(whole('M256 106L230 150L256 194'), 'wine', THIN_LEAD),
  chip(both(oval(186, 176, 8)), 'lagoon'),
  // Sandglass
  chip(whole('M256 460L224 460Q224 486 250 500Q224 514 224 540L256 540'), 'frost'),
  stain(whole('M256 478L234 478L254 500L254 520L230 538L256 538'), 'copper'),
  chip('M216 452L296 452L296 462L216 462ZM216 538L296 538L296 548L216 548Z', 'sand'),
];
