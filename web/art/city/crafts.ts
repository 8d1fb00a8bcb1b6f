/** Where the city works its iron and timber. */

import { box, every, piece, rod, seams } from '../places/parts.ts';
import { line, paint } from '../portraits/glass.ts';
import { oval } from '../portraits/shapes.ts';
import { anvil, around, logPile, placed, planks, sliver, STEEL, wheel } from './props.ts';
import { type Building, byStage, since } from './stages.ts';
import {
  arch,
  banner,
  BEAM,
  chimney,
  DARK_WOOD,
  door,
  hall,
  masonry,
  opening,
  roof,
  windows,
  WOOD,
} from './structure.ts';

const AXE =
  rod('M0-34L22-96', 6, WOOD) +
  sliver('M8-62L-22-76Q-34-52-18-34L2-46Z', 'iron') +
  piece(box(-26, -36, 52, 36), 'chestnut');
const CART =
  sliver('M-38-52l10-20l16 4l12-14l16 14l14-2l8 18Z', 'sand') +
  piece('M-46-54h92l-10 40h-72Z', 'slate') +
  rod('M-22-10h0m44 0h0', 16, '#7e7886');

export const smithy: Building = (stage) => {
  const [width, eaves, stack] = byStage(stage, [180, 212, 126], [250, 184, 66], [290, 150, 40]);
  const mouth = byStage(stage, 74, 96, 116);
  return [
    banner(stage, 250, 14),
    hall(stage, { x: 200, width, eaves, rise: byStage(stage, 56, 70, 76), tiles: 'ebony' }),
    chimney(202 - width / 2, stack, 314, byStage(stage, 44, 54, 62)),
    opening(arch(196, mouth + 10, mouth + 6), '#ee6a3a') + paint(arch(196, mouth - 16, mouth - 14), '#ffb050'),
    paint('M176 312q-12-22 8-40q2 12 8 10q-4-16 8-28q2 16 14 28q10 16 0 30Z', '#fff6cf'),
    since(3, stage, windows(178, 296)),
    anvil(byStage(stage, 306, 318, 326)),
  ];
};

export const lumberShed: Building = (stage) => {
  const [width, eaves] = byStage(stage, [180, 196], [240, 166], [270, 132]);
  const [left, right] = [176 - width / 2, 176 + width / 2];
  const piers = [left + 10, right - 10].map((x) => masonry({ x, width: 32, eaves })).join('');
  const posts = rod(
    `M${left} 312V${eaves}M${right} 312V${eaves}M${left} ${eaves + 44}l36-36M${right} ${eaves + 44}l-36-36`,
    11,
    DARK_WOOD,
  );
  return [
    banner(stage, 176, 8),
    planks(left, eaves, width, 314 - eaves, 'fur'),
    stage === 3 ? piers : posts,
    roof(stage, { x: 176, width, eaves, rise: byStage(stage, 48, 64, 70), tiles: 'pine' }),
    logPile(176, byStage(stage, 4, 6, 6), byStage(stage, 3, 4, 5)),
    placed(byStage(stage, 330, 352, 358), 318, 1, AXE),
  ];
};

export const mineworks: Building = (stage) => {
  const [top, radius] = byStage(stage, [160, 28], [102, 38], [62, 46]);
  const spread = (y: number): number => Math.round(16 + (44 * (y - top)) / (312 - top));
  const braces = every(
    top + 20,
    200,
    48,
    (y) => `M${130 - spread(y)} ${y}H${130 + spread(y)}L${130 - spread(y + 48)} ${y + 48}`,
  );
  const frame = stage === 3 ? '#a9b4bd' : WOOD;
  return [
    piece('M18 314L36 244L78 204L150 192L208 226L246 314Z', 'coal') + seams('M36 244l30 14l12-54M208 226l-20 34l24 24'),
    banner(stage, 300, 64),
    since(
      2,
      stage,
      line(`M142 ${top - radius}L290 200`, 5),
      hall(stage, { x: 298, width: 140, eaves: stage === 3 ? 180 : 216, rise: 56, tiles: 'slate' }),
    ),
    since(2, stage, windows(stage === 3 ? 210 : 244, 336)),
    opening(box(98, 246, 64, 68)) + line(`M130 ${top}V280`, 4, STEEL),
    wheel(130, top, radius, stage === 1 ? WOOD : '#d4682f'),
    rod(`${braces}M88 244h84`, 6, frame) + rod(`M70 312L116 ${top + 6}h28L190 312`, 11, frame),
    rod('M214 318H316', 3, STEEL) + placed(262, 314, 1, CART),
  ];
};

export const sawmill: Building = (stage) => {
  const [width, eaves, radius] = byStage(stage, [150, 216, 44], [200, 180, 58], [220, 138, 68]);
  const [x, axle] = [byStage(stage, 214, 230, 244), 298 - radius];
  const flume = axle - radius - 30;
  const paddles = around(94, axle, 12, radius, radius + 16).map(([root, tip]) => `M${root}L${tip}`);
  const teeth = around(296, 268, 14, 38, 50).map(([gullet, point]) => `${gullet} ${point}`);
  return [
    banner(stage, 244, 4, 70),
    hall(stage, { x, width, eaves, rise: byStage(stage, 56, 68, 74), tiles: 'copper' }),
    byStage(stage, '', windows(200, 208), windows(168, 214, 300)) + door(stage, 208),
    rod(`M22 310V${flume}`, 8, DARK_WOOD) +
      rod(`M18 ${flume - 8}h52q20 0 22 34`, 11, '#92d4ee') +
      planks(10, flume - 6, 62, 16),
    rod(paddles.join(''), 12, WOOD) + wheel(94, axle, radius, WOOD),
    piece('M14 322q-4-26 20-20q14-12 30 0q14-12 30 0q14-12 30 0q14-12 30 0q20-4 16 20Z', 'frost'),
    piece(`M${teeth.join(' ')}Z`, 'iron') + line(oval(296, 268, 8), 5),
    rod('M256 316v-18m104 18v-18', 8, BEAM) + rod('M248 294H368', 18, WOOD),
  ];
};
