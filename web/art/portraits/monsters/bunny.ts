/** A cross bunny with one bent ear and a stolen carrot. */

import { eyes } from '../features.ts';
import { chip, line, pane, type Portrait, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const bunny: Portrait = [
  pane(whole('M256 400L170 410Q70 460 70 620L256 620'), 'leather'),
  pane(whole('M256 420L190 440L180 500L210 492L216 540L240 524L256 560'), 'snow', THIN_LEAD),
  // Ears
  pane('M176 220Q96 110 144 8Q240 60 238 200Z', 'leather'),
  stain('M190 186Q136 110 156 48Q212 96 214 184Z', 'rose'),
  pane('M274 200Q272 80 336 36Q396 70 336 220Z', 'leather'),
  stain('M298 184Q298 110 334 74Q356 110 322 186Z', 'rose'),
  pane('M326 40Q420 20 446 150Q366 134 326 40Z', 'leather', 10),
  // Head
  pane(whole('M256 166Q150 170 132 280L92 322L118 332L98 366L132 370Q170 440 256 442'), 'leather'),
  stain(whole('M256 176Q236 230 234 300Q170 330 168 390Q200 434 256 436'), 'snow'),
  eyes({
    outline: 'M162 250L218 270Q222 310 190 310Q156 304 162 250Z',
    iris: { x: 192, y: 282, radius: 23, colour: '#8a3424' },
  }),
  line(both('M154 242L226 268'), 13),
  // Carrot and muzzle
  pane('M380 392L424 332L428 372L478 356L450 394L486 420L390 420Z', 'leaf', THIN_LEAD),
  pane('M110 436Q250 380 384 374Q408 404 388 440Q250 456 110 436Z', 'copper', 10),
  line('M190 416L194 430M322 410L322 440M352 382L354 406', 6, '#7c2e1c'),
  chip('M234 366L278 366L276 418L236 418Z', 'snow'),
  line('M256 370L256 420', 6),
  pane(both(oval(226, 356, 30, 24)), 'snow', 6),
  chip('M234 318Q256 310 278 318Q270 340 256 344Q242 340 234 318Z', 'rose'),
  line(both('M186 346L66 290M182 360L54 350'), 5, '#fffaea'),
];
