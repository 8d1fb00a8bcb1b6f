/** A dapper saurian with a monocle, a lace cravat and a tall hat. */

import { eyes, shoulders } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const banker: Portrait = [
  shoulders('wine'),
  pane(both('M170 396L110 420L140 466L124 484L210 590L240 560Z'), 'jet', THIN_LEAD),
  pane(whole('M256 350L186 350L182 440L256 580'), 'snow', 10),
  pane(whole('M256 450L230 456L208 510L232 506L230 542L256 560'), 'snow', 7),
  pane(oval(256, 462, 19), 'sand', 7),
  pane(both('M150 200L66 176Q82 216 48 248Q86 264 76 312Q116 306 150 340Z'), 'copper', 10),
  line(both('M140 232L74 184M136 258L58 248M140 288L84 306'), 6),
  // Head
  pane(whole('M256 320L156 316Q170 418 256 424'), 'bone', 10),
  paint(whole('M256 330L170 330Q200 400 256 400')),
  stain(oval(256, 390, 28, 8), 'blood'),
  pane(whole('M256 140L150 160Q120 210 130 270Q134 304 164 322Q196 372 256 372'), 'lime', 11),
  shadow('M362 160Q392 210 382 270Q378 304 348 322Q326 358 290 368Q360 290 362 160Z'),
  line(both('M148 318Q154 304 170 302'), 7),
  paint(
    both(oval(156, 286, 6) + oval(186, 300, 7) + oval(200, 320, 5)) +
      whole('M256 204L244 224L256 246') +
      whole('M256 254L247 268L256 284'),
    '#748c34',
  ),
  eyes({ outline: oval(190, 242, 31, 30), iris: { x: 194, y: 243, radius: 22, colour: '#e8942c' }, white: '#fff4c8' }),
  chip('M158 236Q162 208 190 208Q218 208 222 236Q190 224 158 236Z', 'olive'),
  paint(both(oval(234, 330, 7, 9))),
  line('M358 268Q410 350 388 420Q380 446 366 456', 14) + line('M358 268Q410 350 388 420Q380 446 366 456', 6, '#f4c85a'),
  paint(oval(322, 242, 44), '#d8f4ff44'),
  line(oval(322, 242, 44), 20) + line(oval(322, 242, 44), 9, '#f4c85a'),
  // Hat
  pane(whole('M256 10Q200 10 158 26L174 156L256 160'), 'jet', 11),
  line('M188 44L194 94', 9, '#8a80a0'),
  pane(whole('M256 116Q210 116 168 108L174 156L256 160'), 'sand', 6),
  pane(whole('M256 152Q170 152 104 132Q92 184 256 186'), 'jet', 10),
];
