/** A huge white wolf with a mane of ice and icicles for fangs. */

import { chip, line, paint, pane, type Portrait, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const frostfang: Portrait = [
  pane(whole('M256 280L70 320L-30 420L20 426L-20 540L256 620'), 'woad'),
  // Mane
  pane(
    both(
      'M150 190L16 96L46 190L130 250ZM130 230L-32 226L30 290L130 310ZM130 300L-14 390L80 394L160 360ZM160 360L56 496L150 460L210 400Z',
    ),
    'frost',
    10,
  ),
  line(both('M120 206L38 120M100 268L0 236M110 340L20 380M160 400L80 476'), 6, '#fff'),
  pane(whole('M256 400L150 410L146 510L186 486L204 556L230 534L256 580'), 'slate', 10),
  pane(both('M116 170Q84 100 104 16Q180 44 216 120Z'), 'snow'),
  chip(both('M134 140Q116 100 124 58Q162 80 180 116L152 110Z'), 'woad'),
  // Head
  pane(whole('M256 84Q170 88 122 140L62 210L100 212L50 290L100 284L72 358L124 340L120 412L180 390L256 440'), 'snow'),
  stain(both('M104 244L176 272L84 274L124 258ZM112 304L170 298L108 330Z'), 'frost'),
  pane(both('M238 134L198 92L188 34L236 72Z'), 'frost', THIN_LEAD),
  pane(whole('M256 -16L226 84L256 172'), 'frost', THIN_LEAD),
  paint('M256 -16L286 84L256 172Z', '#4068b066'),
  paint(both('M112 152L180 174L238 206L226 240L164 236L138 206L116 202L130 184Z'), '#1c2450'),
  paint(both('M146 182L218 212Q200 230 178 224Q154 214 146 182Z'), '#7cecff'),
  paint(both(oval(186, 210, 10)), '#fff'),
  line(both('M230 166L244 196'), 7),
  // Jaws
  pane(whole('M256 300L160 316Q160 420 204 486L232 496L256 524'), 'snow', 10),
  paint(whole('M256 310L172 322Q176 420 216 468L256 476'), '#161430'),
  stain(whole('M256 396Q226 384 224 416Q228 450 256 456'), 'woad'),
  chip(both('M208 456L212 410L230 466ZM234 468L244 446L252 470Z'), 'snow'),
  chip(both('M210 334L220 364L232 334ZM234 334L245 358L254 334Z'), 'snow'),
  pane(both('M160 322Q150 390 182 452Q184 386 206 330Z'), 'frost', 7),
  pane(whole('M256 214Q228 216 216 252Q166 272 150 322Q180 310 204 334Q236 338 256 326'), 'snow', THIN_LEAD),
  line('M234 238Q256 226 278 238M226 258Q256 244 286 258M256 306L256 326' + both('M186 296L204 286'), 7),
  pane(whole('M256 272Q216 270 220 288Q232 310 256 312'), 'jet', 6),
];
