/** The great horned dragon of the dunes, with a furnace in its throat. */

import { eyes } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const sandWyrm: Portrait = [
  pane(whole('M256 120L90 130L-30 170Q20 210 -44 280Q20 290 -24 390Q40 380 50 460L256 520'), 'jet'),
  line(both('M120 240L-14 178M120 280L-24 280M130 320L-10 380'), 9, '#ff9552'),
  pane(whole('M256 300L110 340L70 600L256 600'), 'copper'),
  line(both('M100 410Q130 440 170 436M92 460Q130 494 180 484'), 7),
  // Horns
  pane(both('M140 190Q30 150 56 56Q70 20 116 2Q86 56 122 88Q150 108 196 112Z'), 'bone', 11),
  line(both('M58 96L102 66M80 146L122 92M118 176L152 108'), 6, '#94582c'),
  pane(both('M190 120Q160 60 186 -14Q198 50 236 90Z'), 'bone', 10),
  pane(both('M120 210L26 226L110 270ZM116 280L44 344L140 336ZM140 370L96 440L170 420Z'), 'bone', THIN_LEAD),
  // Maw
  pane(whole('M256 240L108 256Q116 400 176 484L190 530L222 510L256 556'), 'sand', 11),
  paint(whole('M256 250L126 266Q136 400 196 474Q226 490 256 490'), '#2c0c18'),
  paint(oval(256, 380, 80, 82), '#a02c38') + paint(oval(256, 382, 58, 62), '#f06a2c'),
  paint(oval(256, 384, 38, 43), '#ffc93c') + paint(oval(256, 386, 19, 23), '#fffaea'),
  chip(
    both('M148 390L180 384L162 420ZM178 452L190 402L208 476ZM212 478L224 442L234 484ZM236 484L246 456L254 486Z'),
    'snow',
  ),
  chip(
    both(
      'M128 276L142 336L158 284ZM160 284Q158 344 184 384L198 300ZM202 304L214 346L228 312ZM230 312L243 344L254 314Z',
    ),
    'snow',
  ),
  // Head
  pane(whole('M256 76L196 92L136 140L100 214L106 276L160 272L196 306L256 318'), 'sand'),
  shadow('M376 140L412 214L406 276L352 272L316 306L256 318Q370 250 376 140Z'),
  pane(whole('M256 124L226 140L256 204'), 'copper', 6),
  pane(whole('M256 26L224 104L256 146'), 'copper', 7),
  paint(both('M118 170L232 204L216 234L160 234L114 252L134 216Z'), '#5c1828'),
  eyes({
    outline: 'M142 178L218 206Q196 228 172 222Q148 210 142 178Z',
    iris: { x: 181, y: 203, radius: 19, colour: '#fff08c' },
    white: '#ff5a2c',
    pupil: 'slit',
  }),
  pane(both('M100 140L156 146L166 126L192 160L238 194L230 212L130 178Z'), 'copper', 7),
  line(both('M236 224L206 252L192 276') + 'M234 246L256 234L278 246', 7),
  paint(both('M212 266Q236 270 242 294Q216 292 212 266Z')),
  // Dunes
  pane(
    'M-20 470Q50 440 100 490Q140 530 210 570L0 600ZM532 460Q460 440 412 492Q372 534 300 572L520 600Z',
    'bronze',
    THIN_LEAD,
  ),
];
