/** A grinning goblin, all ears and teeth, in a patched cap. */

import { eyes } from '../features.ts';
import { chip, line, pane, type Portrait, shadow, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const goblin: Portrait = [
  pane(whole('M256 400L180 410Q50 450 40 620L256 620'), 'fur'),
  pane('M160 410L352 410Q340 480 256 530Q172 480 160 410Z', 'woad'),
  pane(both('M150 200Q80 150 -12 150Q10 200 40 236L66 232L58 258Q96 300 150 304Z'), 'lime'),
  stain(both('M130 222Q86 188 36 180Q80 216 90 256Q108 276 130 280Z'), 'rose'),
  line(oval(424, 306, 17, 20), 22),
  line(oval(424, 306, 17, 20), 9, '#f4c85a'),
  // Head
  pane(whole('M256 110Q136 112 128 230L124 310Q150 390 214 430Q236 456 256 456'), 'lime'),
  shadow('M356 160Q386 200 388 310Q362 390 298 430Q376 310 356 160Z'),
  pane('M126 180Q124 70 240 56Q300 20 372 40Q344 58 340 82Q388 120 386 180Q256 130 126 180Z', 'chestnut'),
  chip('M190 96L236 86L244 124L198 134Z', 'sand'),
  line('M286 76L296 136M278 96L302 92M282 118L306 114', 6),
  eyes({
    outline: 'M152 214Q200 206 230 252Q196 280 168 260Q150 244 152 214Z',
    iris: { x: 196, y: 244, radius: 17, colour: '#d8382c' },
    white: '#fff0a0',
  }),
  line(both('M146 204Q200 192 238 246'), 13),
  // Grin and nose
  chip(whole('M256 338Q190 336 148 298Q166 396 256 408'), 'fur'),
  chip(both('M160 314L180 352L192 330ZM196 334L214 368L228 340Z'), 'bone'),
  chip('M204 388L220 372L232 400ZM280 400L292 372L308 388Z', 'bone'),
  chip('M240 404L256 376L272 404Z', 'sand'),
  pane(whole('M256 240Q240 250 238 278Q214 292 226 310L256 350'), 'lime', THIN_LEAD),
];
