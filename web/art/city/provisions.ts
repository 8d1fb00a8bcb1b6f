/** Where the city grows, catches and stores what it lives on. */

import { box, every, piece, rod, seams } from '../places/parts.ts';
import { line, paint } from '../portraits/glass.ts';
import { oval } from '../portraits/shapes.ts';
import { barrel, crate, placed, planks, sack, sliver } from './props.ts';
import { type Building, byStage, since } from './stages.ts';
import {
  arch,
  banner,
  BEAM,
  DARK_WOOD,
  door,
  gabled,
  GOLD,
  hall,
  masonry,
  opening,
  spire,
  wall,
  windows,
  WOOD,
} from './structure.ts';

const ANTLERS =
  rod(
    'M-6 0Q-52-6-56-52M-26-6l2-28M-44-20l-26-6M-52-36l14-20M6 0Q52-6 56-52M26-6l-2-28M44-20l26-6M52-36l-14-20',
    7,
    '#fffaea',
  ) +
  sliver('M-15-6h30l-7 38h-16Z', 'bone') +
  line('M-6 8h0m12 0h0', 6);
const FISH = sliver('M0 0Q22 22 4 50l12 16h-32l12-16Q-22 22 0 0Z', 'frost') + line('M0 15h0', 6);
const SCARECROW =
  rod('M0 0V-90M-52-78H52', 6, WOOD) +
  rod('M-40-78l-16-12m16 12l-16 12M40-78l16-12m-16 12l16 12', 4, GOLD) +
  piece('M-40-88h80v20h-20l4 40l-14-8l-10 10l-10-10l-14 8l4-40h-20Z', 'blood') +
  sliver(oval(0, -104, 16), 'bone') +
  sliver('M-30-112l16-6l8-22h12l8 22l16 6Z', 'chestnut') +
  line('M-6-102h0m12 0h0', 5);
const SAIL = rod('M0 0V-76', 5, BEAM) + sliver(box(4, -76, 24, 56), 'bone');

export const granary: Building = (stage) => {
  const [width, eaves, floor] = byStage(stage, [130, 186, 256], [180, 142, 252], [200, 118, 252]);
  const stilts = [-1, 0, 1].map((side) => 190 + side * (width / 2 - 16));
  return [
    banner(stage, 190, 4),
    stage === 3
      ? stilts.map((x) => masonry({ x, width: 28, eaves: floor })).join('')
      : rod(stilts.map((x) => `M${x} 310V${floor}`).join(''), 12, DARK_WOOD),
    wall(stage, { x: 190, width, eaves, foot: floor }),
    rod(`M${180 - width / 2} ${floor + 4}h${width + 20}`, 9, WOOD),
    spire(190, eaves + 8, width / 2 + 30, byStage(stage, 92, 104, 84), stage === 1 ? 'sand' : 'copper'),
    opening(arch(190, 54, byStage(stage, 50, 72, 90), floor - 4)) + paint(`M165 ${floor - 5}q25-62 50 0Z`, GOLD),
    rod('M172 254l-16 62M208 254l-16 62M168 274h34M162 296h34', 5, WOOD),
    since(2, stage, sack(324, 272), sack(348), sack(62)) + sack(298) + (stage === 1 ? sack(84) : ''),
  ];
};

export const fields: Building = (stage) => {
  const rows = byStage(stage, [262, 296], [244, 272, 300], [244, 272, 300]);
  const sprout = (x: number, y: number): string =>
    stage === 1 ? `M${x - 6} ${y - 10}l6 10l6-10` : `M${x} ${y}v-18m-7 4l7 9l7-9`;
  const reach = (y: number): number => Math.round((y - 20) * 0.58);
  const sails = every(35, 305, 90, (angle) => `<g transform="rotate(${angle})">${SAIL}</g>`);
  const mill =
    masonry({ x: 284, width: 84, eaves: 112, foot: 236 }) +
    spire(284, 116, 56, 62, 'wine') +
    windows(176, 284) +
    placed(284, 104, 1.1, sails);
  const barn =
    gabled(stage, { x: 270, width: 120, eaves: 156, foot: 236, rise: 54, tiles: 'wine' }) +
    door(stage, 270, 'leather', 236);
  const rick =
    rod('M276 170v-22', 5, WOOD) +
    piece('M228 236q-2-68 48-72q50 4 48 72Z', 'sand') +
    seams('M262 182l-14 40M278 186v36M292 182l14 40');
  return [
    banner(stage, 54, 70, 240),
    byStage(stage, rick, barn, mill),
    piece('M62 228H338L390 318H10Z', 'chestnut'),
    line(rows.map((y) => `M${200 - reach(y)} ${y + 2}h${2 * reach(y)}`).join(''), 9, '#54301f'),
    rod(
      rows.map((y) => every(208 - reach(y), 196 + reach(y), 28, (x) => sprout(x, y))).join(''),
      5,
      stage === 3 ? GOLD : '#a8d468',
    ),
    placed(140, 268, 1.1, SCARECROW),
  ];
};

export const lodge: Building = (stage) => {
  const [width, eaves, rise] = byStage(stage, [150, 238, 70], [190, 208, 92], [210, 174, 98]);
  return [
    banner(stage, 146, 6),
    rod('M286 314V196M378 314V196M278 204H386', 7, DARK_WOOD) + placed(312, 214, 1, FISH) + placed(352, 214, 1, FISH),
    gabled(stage, { x: 146, width, eaves, rise, tiles: 'pine' }),
    since(2, stage, piece(oval(146, eaves - 14, 38), 'fur')),
    placed(146, eaves - 20, byStage(stage, 1, 1.15, 1.25), ANTLERS),
    door(stage, 146, 'pine') + since(2, stage, windows(238, 86, 206)),
    since(2, stage, piece('M256 290q64 14 134 0q-6 30-34 30h-66q-28 0-34-30Z', 'copper')),
  ];
};

export const warehouse: Building = (stage) => {
  const [width, eaves, jib] = byStage(stage, [160, 226, 150], [210, 180, 100], [230, 132, 60]);
  const gate = byStage(stage, 62, 80, 92);
  return [
    banner(stage, 110, 6),
    hall(stage, { x: 140, width, eaves, rise: byStage(stage, 52, 64, 68), tiles: 'slate' }),
    planks(94, 314 - gate, 92, gate, 'leather') +
      line(`M140 314v${-gate}M96 312l44 ${4 - gate}l44 ${gate - 4}`, 5, BEAM),
    since(3, stage, windows(164, 70, 140, 210)),
    rod(`M278 312V${jib}M250 ${jib + 16}L362 ${jib - 10}M278 ${jib + 62}l48-62`, 11, DARK_WOOD),
    line(`M352 ${jib}v34l-20 16m20-16l20 16`, 5) + rod(`M352 ${jib - 6}h0`, 16, GOLD) + crate(352, jib + 96),
    since(3, stage, crate(322, 270)) + crate(296) + since(2, stage, crate(348), barrel(46)),
  ];
};
