/** Walls, roofs and openings, each in the manner of its stage. `x` is always a part's middle. */

import type { Material } from '../materials.ts';
import { box, every, litWindow, piece, rod, seams } from '../places/parts.ts';
import { line, paint, shadow } from '../portraits/glass.ts';
import { byStage, GROUND, type Stage } from './stages.ts';

export const WOOD = '#c39558';
export const DARK_WOOD = '#8a5430';
export const BEAM = '#5e3e30';
export const GLOOM = '#2a1a26';
export const GOLD = '#f4c85a';

export interface Block {
  x: number;
  width: number;
  /** The top of the wall, and the foot of the roof. */
  eaves: number;
  foot?: number;
}

export interface Roofed extends Block {
  rise: number;
  /** The roof's colour, once it is no longer thatch. */
  tiles: Material;
}

/** Courses of stone or brick, with staggered joints. */
export function courses(left: number, top: number, width: number, foot: number): string {
  return seams(
    every(top, foot - 20, 24, (y) => {
      const stagger = (y - top) % 48 === 0 ? 16 : 36;
      const joints = every(left + stagger, left + width - 10, 40, (x) => `M${x} ${y}v24`);
      return `M${left} ${y + 24}h${width}${joints}`;
    }),
  );
}

export function masonry({ x, width, eaves, foot = GROUND }: Block, material: Material = 'pallor'): string {
  const left = x - width / 2;
  return piece(box(left, eaves, width, foot - eaves), material) + courses(left, eaves, width, foot - 4);
}

function logs({ x, width, eaves, foot = GROUND }: Block): string {
  const [left, right] = [x - width / 2, x + width / 2];
  const first = foot - Math.floor((foot - eaves) / 20) * 20;
  const ends = every(first + 10, foot - 10, 20, (y) => `M${left} ${y}h0M${right} ${y}h0`);
  const joints = every(first, foot - 20, 20, (y) => `M${left} ${y}H${right}`);
  return (
    piece(box(left, eaves, width, foot - eaves), 'chestnut') + line(joints, 3, '#36222a') + rod(ends, 15, '#e8c088')
  );
}

function timberFrame({ x, width, eaves, foot = GROUND }: Block): string {
  const [left, right, rail] = [x - width / 2 + 4, x + width / 2 - 4, foot - 30];
  const bay = Math.round(width / 3);
  const posts = [left, left + bay, right - bay, right].map((at) => `M${at} ${eaves + 4}V${foot - 4}`).join('');
  const braces = `M${left} ${rail}l${bay} 26M${right} ${rail}l${-bay} 26`;
  return (
    piece(box(left - 4, eaves, width, foot - eaves), 'bone') +
    line(`${posts}M${left} ${rail}H${right}${braces}`, 8, BEAM)
  );
}

export function wall(stage: Stage, block: Block): string {
  return byStage(stage, logs, timberFrame, masonry)(block);
}

/** A roof seen from its long side. */
export function roof(stage: Stage, { x, width, eaves, rise, tiles }: Roofed): string {
  const [reach, ridge, top] = [width / 2 + 18, Math.round(width / 2 - rise / 4), eaves - rise];
  if (stage === 1) {
    const tuft = Math.round(reach / 3);
    const fringe = every(1, 6, 1, () => `q${-tuft / 2} 12 ${-tuft} 0`);
    const outline = `M${x - 3 * tuft} ${eaves + 4}L${x - ridge} ${top + 6}Q${x} ${top - 10} ${x + ridge} ${top + 6}`;
    const straws = every(
      -3,
      3,
      1,
      (at) => `M${x + Math.round((at * ridge) / 4)} ${top + 18}L${x + Math.round((at * reach) / 4)} ${eaves - 4}`,
    );
    return piece(`${outline}L${x + 3 * tuft} ${eaves + 4}${fringe}Z`, 'sand') + seams(straws);
  }
  const rows = every(22, rise - 6, 22, (down) => {
    const scales = Math.floor((ridge + ((reach - ridge) * down) / rise) / 11);
    return `M${x - scales * 11} ${top + down - 4}${'q11 12 22 0'.repeat(scales)}`;
  });
  return (
    piece(`M${x - reach} ${eaves + 6}L${x - ridge} ${top}H${x + ridge}L${x + reach} ${eaves + 6}Z`, tiles) + seams(rows)
  );
}

/** A house seen from its long side. */
export function hall(stage: Stage, house: Roofed): string {
  return wall(stage, house) + shadow(box(house.x - house.width / 2, house.eaves, house.width, 22)) + roof(stage, house);
}

/** A house seen from its gable end. */
export function gabled(stage: Stage, house: Roofed): string {
  const { x, width, eaves, rise, tiles } = house;
  const [half, top] = [width / 2, eaves - rise];
  const verge = `M${x - half - 20} ${eaves - 4}L${x} ${top - 20}L${x + half + 20} ${eaves - 4}l-14 20L${x} ${top + 12}L${x - half - 6} ${eaves + 16}Z`;
  return (
    piece(`M${x - half} ${eaves}L${x} ${top}L${x + half} ${eaves}Z`, byStage(stage, 'oak', 'bone', 'pallor')) +
    wall(stage, house) +
    piece(verge, stage === 1 ? 'sand' : tiles)
  );
}

export function spire(x: number, eaves: number, reach: number, rise: number, tiles: Material): string {
  const [waist, knee] = [Math.round(reach / 3), eaves - Math.round(rise / 3)];
  return piece(
    `M${x - reach} ${eaves}Q${x - waist} ${knee} ${x} ${eaves - rise}Q${x + waist} ${knee} ${x + reach} ${eaves}Z`,
    tiles,
  );
}

export function arch(x: number, width: number, height: number, foot = GROUND): string {
  const radius = width / 2;
  return `M${x - radius} ${foot}v${radius - height}a${radius} ${radius} 0 0 1 ${width} 0V${foot}Z`;
}

/** A doorway with no door in it. */
export function opening(outline: string, colour = GLOOM): string {
  return line(outline, 10) + paint(outline, colour);
}

export function door(stage: Stage, x: number, material: Material = 'leather', foot = GROUND): string {
  const outline = byStage(stage, box(x - 19, foot - 56, 38, 56), arch(x, 44, 68, foot), arch(x, 52, 78, foot));
  return piece(outline, material) + seams(`M${x} ${foot - 52}v50`) + line(`M${x + 10} ${foot - 28}h0`, 8, GOLD);
}

export function windows(y: number, ...middles: number[]): string {
  return middles.map((x) => litWindow(x - 13, y, 26, 32)).join('');
}

export function chimney(x: number, top: number, foot: number, width = 32): string {
  return (
    line(`M${x} ${top - 14}q-14-9 0-18`, 9, '#ece8ec99') +
    masonry({ x, width, eaves: top, foot }, 'coal') +
    piece(box(x - width / 2 - 5, top - 4, width + 10, 12), 'coal')
  );
}

/** The city's colours, which only a building of stone flies. */
export function banner(stage: Stage, x: number, top: number, foot = top + 70): string {
  if (stage < 3) return '';
  const cloth = piece(`M${x} ${top + 4}q16-7 30 0t32 0l-14 16l14 16q-18 7-32 0t-30 0Z`, 'blood');
  return cloth + paint(`M${x + 24} ${top + 10}l8 10l-8 10l-8-10Z`, '#fff6cf') + rod(`M${x} ${top}V${foot}`, 4, GOLD);
}
