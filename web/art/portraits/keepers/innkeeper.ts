/** A laughing, rosy-cheeked woman in a kerchief, raising a tankard. */

import { grin, shoulders } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const innkeeper: Portrait = [
  shoulders('snow'),
  pane(whole('M256 520Q200 510 170 400L126 410L130 600L256 600'), 'pine', 10),
  pane(whole('M256 360L204 360L200 410L180 424Q200 496 256 500'), 'skin', THIN_LEAD),
  line('M232 530L280 556M280 530L232 556', 7, '#f4c85a'),
  line('M204 424Q256 476 308 424', 6, '#a02c38') + chip(oval(256, 458, 11), 'sand'),
  // Hair
  pane('M350 100Q380 40 436 60Q424 104 376 116Q440 106 460 156Q400 172 356 128Z', 'wine', 10),
  ...[452, 410, 368, 326].map((y) => pane(oval(374, y, 27, 29), 'sand', 7)),
  pane('M362 488L386 488L398 526L374 540L352 524Z', 'sand', 7) + chip('M356 476L392 476L392 492L356 492Z', 'wine'),
  pane(whole('M256 80Q120 84 112 210Q98 280 136 326L256 330'), 'sand', 11),
  // Face
  pane(whole('M256 142Q220 200 150 216Q112 396 256 408'), 'skin', 9),
  shadow('M346 212L362 216Q392 370 290 404Q364 340 346 212Z'),
  line(both('M226 136Q196 174 136 192'), 6, '#a86c24'),
  paint(both(oval(180, 304, 29, 21)), '#ee665277'),
  line(both('M170 252L180 262Q204 234 230 262'), 9),
  line(both('M182 226Q204 212 228 220'), 7, '#94582c'),
  paint(both(oval(178, 292, 3) + oval(194, 298, 3) + oval(208, 290, 3)), '#ad6c48'),
  line('M240 296Q256 312 272 296', 7, '#a86048'),
  grin(328, 46, 52),
  pane(whole('M256 46Q136 46 110 186Q170 110 256 110'), 'wine', 10),
  paint(both(oval(156, 112, 7) + oval(190, 84, 7) + oval(234, 80, 7)), '#fffaea'),
  // Tankard
  line('M52 366Q4 364 10 402Q16 436 60 432', 30) + line('M52 366Q4 364 10 402Q16 436 60 432', 13, '#a9b4bd'),
  pane('M44 342L152 336L160 472L58 480Z', 'leather', 10),
  line('M82 346L92 476M118 344L126 474', 5, '#7d4c2a'),
  chip('M44 378L156 372L157 386L46 392ZM52 444L160 438L161 452L54 458Z', 'iron'),
  pane(
    'M42 350Q18 326 48 308Q56 280 88 292Q116 272 134 300Q170 304 158 340Q146 352 130 346Q130 380 112 376Q100 372 102 350Q70 362 42 350Z',
    'snow',
    THIN_LEAD,
  ),
];
