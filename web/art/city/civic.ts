/** Where the townsfolk live, meet and are cared for. */

import type { Material } from '../materials.ts';
import { box, piece, rod } from '../places/parts.ts';
import { line } from '../portraits/glass.ts';
import { oval } from '../portraits/shapes.ts';
import { awning, barrel, bush, placed, planks, sack, sign, sliver } from './props.ts';
import { type Building, byStage, since } from './stages.ts';
import {
  arch,
  banner,
  chimney,
  DARK_WOOD,
  door,
  gabled,
  GOLD,
  hall,
  masonry,
  opening,
  roof,
  spire,
  wall,
  windows,
  WOOD,
} from './structure.ts';

const MUG =
  rod('M12-10q18-2 16 12t-16 12', 4, GOLD) +
  sliver(box(-22, -14, 34, 40), 'sand') +
  sliver('M-24-10q-8-16 8-16q10-10 18 0q18-2 12 16Z', 'snow') +
  line('M-11-1v19M1-1v19', 3, '#94582c');
const HERB =
  sliver('M0 4Q-20-14 0-34Q20-14 0 4ZM-3 20Q-30 20-32-8Q-6-6-3 20ZM3 20Q30 20 32-8Q6-6 3 20Z', 'olive') +
  line('M0-14V32', 4, '#24443c');
export const BELL = line('M0 20h0', 12, GOLD) + sliver('M-19 16q7-8 7-20q0-14 12-14t12 14q0 12 7 20Z', 'sand');

export const houses: Building = (stage) => {
  const [back, left, right] = byStage(stage, [200, 232, 246], [156, 214, 228], [112, 170, 190]);
  return [
    since(
      2,
      stage,
      banner(stage, 200, 8),
      gabled(stage, { x: 200, width: 120, eaves: back + 14, rise: 58, tiles: 'woad' }),
      windows(back - 2, 200),
    ),
    since(2, stage, chimney(62, left - 68, left)),
    gabled(stage, {
      x: 286,
      width: byStage(stage, 110, 132, 140),
      eaves: right,
      rise: byStage(stage, 46, 62, 68),
      tiles: 'wine',
    }),
    gabled(stage, {
      x: 116,
      width: byStage(stage, 120, 140, 148),
      eaves: left,
      rise: byStage(stage, 54, 68, 74),
      tiles: 'copper',
    }),
    door(stage, 116, 'lagoon') + door(stage, 286, 'woad'),
    byStage(
      stage,
      '',
      windows(left - 22, 116) + windows(right - 22, 286),
      windows(left + 12, 86, 146) + windows(right - 8, 286),
    ),
    bush(204),
  ];
};

export const well: Building = (stage) => {
  const [reach, eaves] = byStage(stage, [56, 170], [70, 146], [88, 122]);
  const shaft = { x: 200, width: 2 * reach + 24, eaves: 270, foot: 318 };
  const posts =
    stage === 3
      ? [-reach, reach].map((at) => masonry({ x: 200 + at, width: 26, eaves })).join('')
      : rod(`M${200 - reach} 300V${eaves}M${200 + reach} 300V${eaves}`, 12, DARK_WOOD);
  return [
    banner(stage, 200, 8),
    posts,
    rod(`M${200 - reach} ${eaves + 28}H${224 + reach}v22h16`, 7, WOOD) + rod(`M186 ${eaves + 28}h28`, 15, '#ecd9b0'),
    piece(oval(200, 262, reach + 10, 18), 'frost'),
    line(`M200 ${eaves + 34}v30`, 5) + piece(`M180 ${eaves + 52}h40l-6 30h-28Z`, 'leather'),
    stage === 1 ? wall(stage, shaft) : masonry(shaft, stage === 2 ? 'coal' : 'pallor'),
    roof(stage, { x: 200, width: 2 * reach + 20, eaves, rise: byStage(stage, 46, 62, 66), tiles: 'lagoon' }),
    piece(oval(66, 284, 22, 9), 'frost') + piece('M44 288h44l-6 30h-32Z', 'leather'),
    since(2, stage, barrel(340)),
  ];
};

function stall(x: number, top: number, stripe: number, cloth: Material, wares: string): string {
  const reach = 2 * stripe;
  return (
    rod(`M${x - reach} 312V${top + 20}M${x + reach} 312V${top + 20}`, 7, DARK_WOOD) +
    rod(`M${x - 30} 270h0m20 0h0m20 0h0m20 0h0`, 18, wares) +
    planks(x - reach - 4, 278, 2 * reach + 8, 38) +
    awning(x, top, stripe, cloth)
  );
}

export const market: Building = (stage) => {
  if (stage === 1) return [stall(186, 168, 34, 'blood', '#8fbf5c'), sack(302), barrel(78)];
  const [width, eaves] = stage === 3 ? [290, 116] : [220, 150];
  return [
    banner(stage, 200, 6),
    hall(stage, { x: 200, width, eaves, rise: 62, tiles: 'plum' }),
    since(
      3,
      stage,
      windows(140, 100, 300),
      piece(oval(200, 126, 32), 'sand'),
      line(box(191, 117, 18, 18), 6, '#94582c'),
    ),
    door(stage, 200, 'plum'),
    stall(90, 190, 28, 'blood', '#8fbf5c') + stall(310, 190, 28, 'woad', '#ff9552'),
  ];
};

export const townHall: Building = (stage) => {
  const [width, eaves, belfry] = byStage(stage, [200, 244, 128], [280, 218, 92], [340, 190, 84]);
  const tower = byStage(stage, 68, 84, 100);
  return [
    banner(stage, 310, 66),
    hall(stage, { x: 200, width, eaves, rise: byStage(stage, 50, 62, 66), tiles: 'woad' }),
    wall(stage, { x: 200, width: tower, eaves: belfry }),
    opening(arch(200, 50, 56, belfry + 68)) + placed(200, belfry + 42, 1, BELL),
    spire(200, belfry + 4, tower / 2 + 18, byStage(stage, 50, 66, 78), stage === 1 ? 'sand' : 'woad'),
    since(2, stage, piece(oval(200, 200, 23), 'sand'), line('M200 186v14h11', 4)),
    door(stage, 200, 'wine'),
    byStage(stage, windows(266, 134, 266), windows(242, 104, 296), windows(234, 62, 116, 284, 338)),
    since(2, stage, sliver(box(156, 310, 88, 10), 'coal')),
  ];
};

export const tavern: Building = (stage) => {
  const [x, width, eaves] = byStage(stage, [170, 160, 222], [150, 220, 176], [150, 240, 140]);
  return [
    banner(stage, 180, 6),
    since(2, stage, chimney(88, eaves - 100, eaves)),
    sign(x + width / 2, byStage(stage, 324, 336, 342), byStage(stage, 214, 206, 200), 'wine', MUG),
    stage === 1 ? rod('M262 314V156', 9, DARK_WOOD) : '',
    hall(stage, { x, width, eaves, rise: byStage(stage, 64, 78, 80), tiles: 'wine' }),
    since(
      2,
      stage,
      gabled(stage, { x: 150, width: 76, eaves: eaves - 10, rise: 36, tiles: 'wine' }),
      windows(eaves + 4, 150),
    ),
    byStage(stage, windows(250, 130), windows(226, 76, 224), windows(172, 70, 230) + windows(240, 70, 230)),
    door(stage, byStage(stage, 196, 150, 150), 'sand'),
    barrel(byStage(stage, 62, 292, 300)) + since(3, stage, barrel(350)),
  ];
};

export const infirmary: Building = (stage) => {
  const [x, width, eaves] = byStage(stage, [236, 140, 230], [220, 150, 186], [210, 140, 150]);
  return [
    banner(stage, 210, 6),
    since(2, stage, hall(stage, { x: 312, width: 120, eaves: eaves + 44, rise: 54, tiles: 'leaf' }), windows(244, 334)),
    stage === 1 ? rod('M140 314V150', 9, DARK_WOOD) : '',
    sign(
      x - width / 2 - (stage === 1 ? 26 : 0),
      byStage(stage, 82, 72, 66),
      byStage(stage, 210, 226, 216),
      'snow',
      HERB,
    ),
    gabled(stage, { x, width, eaves, rise: byStage(stage, 60, 76, 76), tiles: 'leaf' }),
    sliver(`M${x - 7} ${eaves - 34}h14v11h11v14h-11v11h-14v-11h-11v-14h11Z`, 'leaf'),
    door(stage, x, 'pine') + since(3, stage, windows(180, 178, 242)),
    bush(byStage(stage, 320, 132, 128)) + since(2, stage, bush(286)),
  ];
};
