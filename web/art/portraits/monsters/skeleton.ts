/** A skeleton in a rusted helmet, with a sword at its back. */

import { embers, shoulders } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const skeleton: Portrait = [
  pane('M372 190L424 96L444 108L394 202Z', 'chestnut', 10),
  pane('M366 140L452 188L442 208L356 160Z' + oval(440, 92, 18), 'bronze', 10),
  shoulders('jet'),
  pane(
    both('M240 478Q160 446 70 468L76 492Q160 474 240 500ZM240 524Q180 506 116 520L126 544Q180 532 240 546Z'),
    'bone',
    THIN_LEAD,
  ),
  pane('M236 420L276 420L272 580L240 580Z', 'bone', THIN_LEAD),
  // Skull
  pane(whole('M256 340L160 320L168 404Q200 454 256 456'), 'bone'),
  paint(whole('M256 330L180 330L188 396Q220 416 256 416')),
  chip(both('M202 392L220 396L220 416L204 410Z') + 'M232 398L250 398L250 420L232 418Z', 'snow'),
  chip('M262 398L280 398L280 418L262 420Z', 'sand'),
  pane(whole('M256 80Q130 84 126 210L136 262Q118 310 160 324L186 332L192 356L256 360'), 'bone'),
  shadow('M360 170L386 210L376 262Q394 310 352 324L330 330Q372 270 360 170Z'),
  chip(both('M196 346L218 350L218 376L200 372ZM228 350L251 350L251 380L228 378Z'), 'snow'),
  paint(both('M152 212Q190 206 240 236Q238 286 194 288Q146 280 152 212Z')),
  embers(196, 250, 14, '#ff7a3c'),
  paint(whole('M256 276Q238 300 232 324L246 328L256 320')),
  line('M150 300L170 296L178 312M344 290L336 306L350 316', 5),
  // Helmet
  pane(whole('M256 34Q130 44 120 176L256 176'), 'coal'),
  stain('M300 62Q360 84 378 150L344 150L346 122L318 128L324 96L296 92ZM150 120L176 110L184 150L140 156Z', 'copper'),
  pane(whole('M256 152Q170 150 104 168L100 200Q170 182 256 190'), 'iron', 10),
  pane(whole('M256 20L240 36L242 214L256 236'), 'iron', THIN_LEAD),
  paint(both(oval(140, 177, 6) + oval(200, 170, 6))),
  line('M196 58L208 88L192 104', 7),
];
