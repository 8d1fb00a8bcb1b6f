/** A saurian with a spread frill and slit pupils. */

import { eyes, shoulders } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, stain } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const saurian: Portrait = [
  shoulders('plum'),
  pane(whole('M256 100L120 54Q110 110 40 132Q66 190 8 244Q62 276 44 350Q106 344 130 410L256 380'), 'copper'),
  stain(both('M170 170L128 96Q112 138 76 150Q88 204 48 242Q86 272 80 322Q122 324 144 366Z'), 'sand'),
  line(both('M180 190L120 56M170 220L42 134M160 256L10 244M166 280L46 348M190 300L130 408'), 10),
  pane(whole('M256 340L176 340L160 470Q200 530 256 536'), 'leaf'),
  pane(whole('M256 400L210 400L206 490Q230 522 256 526'), 'bone', 6),
  line('M210 466Q256 484 302 466M218 498Q256 510 294 498', 6),
  // Head
  pane(whole('M256 14L228 70L196 44L196 120L256 120'), 'wine', 10),
  pane(whole('M256 300L150 300Q166 430 256 444'), 'bone'),
  pane(whole('M256 90Q190 90 160 146Q120 176 128 240Q130 300 168 330Q184 392 256 396'), 'leaf'),
  shadow('M352 146Q392 176 384 240Q382 300 344 330Q330 378 288 392Q350 290 352 146Z'),
  stain(
    whole('M256 104L232 132L256 162') + whole('M256 168L238 192L256 218') + whole('M256 226L244 244L256 264'),
    'pine',
  ),
  paint(both(oval(200, 136, 9) + oval(156, 274, 8) + oval(178, 290, 7)), '#3e6c50'),
  chip(both('M180 362L184 392L200 378ZM212 388L222 412L234 394Z'), 'snow'),
  eyes({
    outline: 'M146 196Q196 190 214 240Q150 262 146 196Z',
    iris: { x: 178, y: 220, radius: 26, colour: '#ffc93c' },
    white: '#e8842c',
    pupil: 'slit',
  }),
  pane(both('M132 186Q190 148 226 230Q186 186 132 200Z'), 'pine', 6),
  line(both('M224 256Q222 292 204 318'), 7, '#3e6c50'),
  paint(both('M220 334Q242 336 244 360Q222 358 220 334Z')),
];
