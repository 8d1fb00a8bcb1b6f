/** A one-toothed hag with weed for hair and toadstools on her hat. */

import { shoulders } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const bogHag: Portrait = [
  shoulders('plum'),
  pane(whole('M256 150L130 170Q80 260 84 340L52 430L96 404L92 490L134 440L156 510L190 430L256 420'), 'pine'),
  line(both('M124 250Q106 330 116 400M150 340L156 450'), 7),
  // Face
  pane(whole('M256 150L154 170Q136 260 150 310L196 384Q206 470 256 478'), 'leaf'),
  shadow('M154 170L358 170Q376 260 362 310L316 384Q350 290 336 226Q256 200 148 232Z'),
  chip(oval(200, 254, 31), 'bone'),
  paint(oval(204, 256, 17), '#e8a020'),
  paint(oval(204, 256, 8)),
  chip('M284 260Q310 236 342 246Q320 272 284 260Z', 'bone'),
  paint(oval(312, 254, 9)),
  line('M160 216Q200 198 236 230M278 246L348 226', 12),
  line('M172 298Q194 308 216 298M298 286Q320 290 340 278M232 440Q256 450 280 440', 6, '#44583c'),
  chip('M182 334Q256 388 334 326Q314 412 256 414Q204 408 182 334Z', 'fur'),
  chip('M206 354L228 364L220 392L208 384Z', 'bone'),
  pane('M246 240Q276 250 290 300Q306 356 266 384Q268 350 244 338Q214 334 226 310Q246 290 246 240Z', 'leaf', THIN_LEAD),
  chip(oval(284, 312, 8) + oval(226, 428, 6), 'chestnut'),
  // Hat
  pane('M156 150Q190 70 236 10Q300 -16 372 44Q320 30 304 48Q340 90 356 150Z', 'jet'),
  pane('M170 112Q256 128 340 108L358 156L152 156Z', 'olive', THIN_LEAD),
  pane('M24 216Q90 146 256 146Q420 140 490 206L440 200L428 184L410 200Q256 168 110 208L92 194L78 214Z', 'jet'),
  chip('M126 118L144 114L152 162L132 166ZM364 126L378 128L374 160L360 158Z', 'bone'),
  pane('M88 128Q92 76 132 76Q168 78 174 110ZM346 122Q356 94 378 98Q400 104 400 132Z', 'blood', THIN_LEAD),
  paint(oval(116, 104, 8) + oval(146, 94, 7) + oval(374, 112, 6), '#fffaea'),
];
