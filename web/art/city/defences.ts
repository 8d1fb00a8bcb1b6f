/** What keeps raiders out, and where the militia drills. */

import { box, every, piece, rod, seams } from '../places/parts.ts';
import { line, shadow } from '../portraits/glass.ts';
import { oval } from '../portraits/shapes.ts';
import { bush, placed, planks, sliver, STEEL } from './props.ts';
import { type Building, GROUND, since } from './stages.ts';
import {
  arch,
  banner,
  BEAM,
  type Block,
  DARK_WOOD,
  door,
  gabled,
  GOLD,
  hall,
  masonry,
  opening,
  roof,
  windows,
  WOOD,
} from './structure.ts';

const ROPE = '#ecd9b0';
const SHIELD = piece('M-22-24h44v22q0 22-22 32q-22-10-22-32Z', 'woad') + line('M-12 4L0-8L12 4', 7, GOLD);
const SWORD = sliver('M-5 20V-44L0-54L5-44V20Z', 'iron') + rod('M0 22v18', 5, DARK_WOOD) + rod('M-12 22h24', 4, GOLD);
const ARMS = every(-45, 45, 90, (angle) => `<g transform="rotate(${angle})scale(1.15)">${SWORD}</g>`) + SHIELD;

function stake(x: number, top: number, width = 26): string {
  return piece(
    `M${x - width / 2} ${GROUND}V${top + 28}L${x} ${top}L${x + width / 2} ${top + 28}V${GROUND}Z`,
    'chestnut',
  );
}

/** Sharpened stakes of two heights, lashed together. */
function palisade(left: number, count: number, top: number): string {
  return (
    every(0, count - 1, 1, (index) => stake(left + 14 + index * 28, top + (index % 2) * 12)) +
    rod(`M${left} ${top + 58}h${count * 28}`, 4, ROPE)
  );
}

function gate(top: number): string {
  return (
    planks(140, top, 120, GROUND - top) +
    line(`M146 ${top + 18}h108M146 296h108M150 296L192 ${top + 18}M250 296L208 ${top + 18}`, 7, DARK_WOOD) +
    line(`M200 ${top}V${GROUND}`, 5) +
    rod(`M180 ${(top + GROUND) / 2}h40`, 7, STEEL)
  );
}

/** A stone wall under an overhanging parapet. */
function battlements(block: Block, merlons: number): string {
  const { x, width, eaves } = block;
  const step = Math.round((width + 12) / (2 * merlons - 1));
  const left = x - (step * (2 * merlons - 1)) / 2;
  const teeth = `h${step}v18h${step}v-18`.repeat(merlons - 1);
  return (
    masonry(block) +
    shadow(box(x - width / 2, eaves, width, 16)) +
    piece(`M${left} ${eaves}v-40${teeth}h${step}v40Z`, 'pallor')
  );
}

function gatehouse(): string[] {
  return [
    banner(3, 200, 8, 130),
    battlements({ x: 200, width: 376, eaves: 232 }, 10),
    battlements({ x: 200, width: 150, eaves: 142 }, 4),
    piece(arch(200, 104, 112), 'coal') + opening(arch(200, 76, 96)),
    line('M176 231V296M192 222V296M208 222V296M224 231V296M167 244h66M164 262h72M164 280h72', 5, '#a9b4bd'),
    placed(200, 172, 0.85, SHIELD),
    ...[98, 302].map(
      (x) =>
        battlements({ x, width: 84, eaves: 104, foot: 318 }, 3) +
        opening(arch(x, 14, 40, 178), '#ffd970') +
        opening(arch(x, 6, 40, 262)),
    ),
  ];
}

function watchPlatform(): string {
  return (
    rod('M140 190V84M260 190V84', 9, DARK_WOOD) +
    roof(2, { x: 200, width: 140, eaves: 84, rise: 52, tiles: 'wine' }) +
    planks(120, 138, 160, 46) +
    rod('M116 138h168M112 186h176', 8, DARK_WOOD) +
    placed(200, 160, 0.85, SHIELD)
  );
}

export const walls: Building = (stage) => {
  if (stage === 3) return gatehouse();
  const top = stage === 1 ? 200 : 168;
  const flanks = [palisade(20, 4, top) + palisade(268, 4, top), gate(stage === 1 ? 222 : 200)];
  if (stage === 1) {
    return [...flanks, stake(132, 150, 30) + stake(268, 150, 30), rod('M112 198H288', 11, WOOD), bush(52)];
  }
  return [
    ...flanks,
    [132, 268].map((x) => piece(box(x - 13, 186, 26, 90), 'chestnut')).join(''),
    [80, 320].map((x) => masonry({ x, width: 132, eaves: 266, foot: 318 }, 'coal')).join(''),
    watchPlatform(),
  ];
};

function dummy(x: number): string {
  const straw = piece('M-18-104h36q10 32 0 62h-36q-10-30 0-62Z', 'sand') + seams('M-9-58v14M0-58v14M9-58v14');
  const head = piece(oval(0, -122, 18), 'bone') + sliver('M-22-128q2-22 22-22t22 22Z', 'iron');
  const marks = line('M-21-60h42M-7-117h0m14 0h0', 5) + line('M-8-90l16 16m0-16l-16 16', 5, '#a02c38');
  return placed(x, 316, 1, rod('M0 0V-60M-42-92h84M-18 0h36', 8, DARK_WOOD) + straw + head + marks);
}

function weaponRack(x: number): string {
  const blades = sliver('M-22-112l8 22l-8 10l-8-10ZM22-112l8 22l-8 10l-8-10Z', 'iron');
  const frame = rod('M-42 0V-64M42 0V-64M-44-54H44M-42-12H42', 6, DARK_WOOD);
  return placed(x, 318, 1, frame + rod('M-22-4V-88M22-4V-88', 4, WOOD) + blades + placed(0, -42, 0.9, SWORD));
}

function target(x: number): string {
  const legs = rod(`M${x - 24} 320l18-50M${x + 24} 320l-18-50`, 6, BEAM);
  const rings = line(oval(x, 268, 21), 8, '#c83c40') + line(`M${x} 268h0`, 15, '#c83c40');
  const arrow = line(`M${x} 268l22-24`, 4) + sliver(`M${x + 19} 248l-1-11l8-9l1 8l8 2l-6 9Z`, 'snow');
  return legs + piece(oval(x, 268, 32), 'bone') + rings + arrow;
}

export const barracks: Building = (stage) => {
  if (stage === 1) {
    return [
      gabled(stage, { x: 146, width: 150, eaves: 232, rise: 66, tiles: 'wine' }),
      placed(146, 216, 0.8, ARMS) + door(stage, 146, 'woad'),
      dummy(316),
    ];
  }
  const [x, width, eaves] = stage === 2 ? [156, 264, 204] : [200, 330, 168];
  const porch = { x, width: stage === 2 ? 104 : 136, eaves: eaves - 26, rise: stage === 2 ? 54 : 62 };
  return [
    banner(stage, x, 6),
    hall(stage, { x, width, eaves, rise: 68, tiles: 'copper' }),
    gabled(stage, { ...porch, tiles: 'copper' }),
    placed(x, eaves - 12, stage === 2 ? 0.9 : 1.15, ARMS),
    door(stage, x, 'woad'),
    stage === 2 ? windows(236, 66, 246) + weaponRack(346) : windows(192, 100, 300),
    since(3, stage, target(50), target(346)),
  ];
};
