/** The four hearths, drawn cold. Their mouths share one size and place, where the page lays a flame. */

import { box, type Picture, piece, rod, seams } from '../places/parts.ts';
import { line, paint } from '../portraits/glass.ts';
import { oval } from '../portraits/shapes.ts';
import { logPile, placed, sack, sliver, STEEL } from './props.ts';
import { standing } from './stages.ts';
import { arch, courses, DARK_WOOD, masonry, opening, WOOD } from './structure.ts';

const FLOOR = 300;
const ARCHED = arch(200, 130, 130, FLOOR);
const MOUTH = opening(ARCHED) + line('M156 296h0m18-2h0m18 2h0m18-2h0m18 2h0m16 0h0', 14, '#524c5c');
const SILL = piece(box(116, FLOOR + 2, 168, 16), 'coal');

const forge = standing([
  masonry({ x: 200, width: 72, eaves: 14, foot: 80 }, 'coal'),
  masonry({ x: 200, width: 200, eaves: 146 }, 'coal'),
  piece('M86 150L158 62h84l72 88Z', 'copper') + seams('M180 66l-24 80M220 66l24 80'),
  piece(box(82, 140, 236, 18), 'jet') + line('M100 149h0m50 0h0m50 0h0m50 0h0m50 0h0', 7, STEEL),
  MOUTH + SILL,
  rod('M40 314v-26M76 314v-36', 7, DARK_WOOD),
  piece('M98 256L30 218q-20 34 0 70l68-20Z', 'leather') + seams('M24 240l68 20l-68 6'),
  rod('M98 254L14 208M98 270L14 294', 7, DARK_WOOD) + rod('M98 262h30', 9, STEEL),
  rod('M322 262l14-52q-12-8-6-22M340 262l-6-52q14-6 10-22', 4, STEEL) +
    rod('M358 262l6-44', 5, WOOD) +
    sliver('M350 204l32 4l-2 18l-32-4Z', 'iron') +
    piece('M310 256h68l-8 62h-52Z', 'chestnut') +
    line('M312 272h64m-60 30h56', 5),
]);

const kitchen = standing([
  piece('M102 306l2-76l18-52l38-24h80l38 24l18 52l2 76Z', 'coal') +
    seams('M104 230l32 6M122 178l28 18M278 178l-28 18M296 230l-32 6M104 270h32m128 0h32'),
  opening(ARCHED),
  rod('M206 18L62 312M194 18L338 312', 11, DARK_WOOD) + rod('M190 34h20', 8, '#ecd9b0'),
  line('M200 40v26M152 110q48-88 96 0', 5, STEEL),
  piece('M144 106h112q20 62-56 62t-56-62Z', 'jet') + rod('M140 104h120', 9, '#7e7886'),
  rod('M156 298l84-10M244 298l-84-10', 11, DARK_WOOD),
  [120, 280, 158, 242, 200].map((x) => piece(oval(x, Math.abs(x - 200) > 60 ? 302 : 313, 21, 13), 'coal')).join(''),
  sack(32) + logPile(356, 2),
]);

const kiln = standing([
  piece(box(170, 24, 60, 44), 'copper') + piece(box(162, 16, 76, 16), 'tan'),
  piece('M58 314Q50 70 200 54Q350 70 342 314Z', 'copper'),
  courses(134, 74, 132, 98) + courses(106, 98, 188, 146) + courses(80, 146, 240, 218) + courses(64, 218, 272, 310),
  piece(arch(200, 174, 166), 'tan') +
    seams('M114 270h22m-22-36h22m-12-42l20 12m10-42l14 20m32-32v22m46-10l-14 20m44 10l-20 12m30 30h-22m22 36h-22'),
  MOUTH + SILL,
  piece('M28 318q-26-40 4-58l-6-16h36l-6 16q30 18 4 58Z', 'lagoon') + line('M22 286h44', 4, '#fffaea'),
  sliver(box(316, 300, 34, 18) + box(354, 300, 34, 18) + box(334, 278, 36, 18), 'blood'),
]);

const still = standing([
  rod('M206 34Q290 4 330 70v30q44 10 0 24q-40 12 0 22q44 10 0 24q-40 12 0 22q22 6 22 40', 9, '#f7a85c'),
  piece('M126 156Q100 84 182 70q-26-44 18-52q44 8 18 52q82 14 56 86Z', 'copper'),
  line('M180 70h40', 5) +
    line('M144 122h0m28 3h0m28 1h0m28-1h0m28-3h0', 7, '#94381f') +
    line('M146 104q10-14 28-18', 6, '#fff6cfaa'),
  masonry({ x: 200, width: 190, eaves: 156 }, 'tan') + piece(box(96, 146, 208, 16), 'coal'),
  MOUTH + SILL,
  piece('M342 248h20v22q34 22 12 48h-44q-22-26 12-48Z', 'frost') +
    paint('M327 292h50q3 12-5 23h-40q-8-11-5-23Z', '#8fbf5c'),
  placed(56, 318, 1, piece('M-20 0v-40l12-12v-20h16v20l12 12v40Z', 'plum') + rod('M0-76h0', 10, WOOD)),
]);

export const HEARTHS: Record<string, Picture> = { forge, kitchen, kiln, still };
