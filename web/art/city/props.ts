/** The goods and gear that stand about the city. Each stands on `foot`, with its middle at `x`. */

import type { Material } from '../materials.ts';
import { box, every, piece, rod, seams } from '../places/parts.ts';
import { line, paint, stain } from '../portraits/glass.ts';
import { oval } from '../portraits/shapes.ts';
import { BEAM, DARK_WOOD } from './structure.ts';

export const STEEL = '#cfd8de';
const YARD = 318;

/** A piece too small for a bevel. */
export function sliver(outline: string, material: Material): string {
  return line(outline, 8) + stain(outline, material);
}

/** Moves a drawing that was made about the origin. */
export function placed(x: number, y: number, scale: number, markup: string): string {
  return `<g transform="translate(${x} ${y})scale(${scale})">${markup}</g>`;
}

export function sack(x: number, foot = YARD): string {
  return (
    piece(`M${x - 22} ${foot}q-10-32 14-46l-8-14h32l-8 14q24 14 14 46Z`, 'bone') +
    line(`M${x - 9} ${foot - 45}h18`, 5, '#a02c38')
  );
}

export function crate(x: number, foot = YARD): string {
  return (
    piece(box(x - 24, foot - 46, 48, 46), 'oak') +
    line(`M${x - 18} ${foot - 40}h36v34h-36Zl36 34m0-34l-36 34`, 4, DARK_WOOD)
  );
}

export function barrel(x: number, foot = YARD): string {
  return (
    piece(`M${x - 18} ${foot}q-10-27 0-54h36q10 27 0 54Z`, 'leather') + line(`M${x - 22} ${foot - 14}h44m0-26h-44`, 5)
  );
}

export function bush(x: number): string {
  return piece(`M${x - 28} ${YARD}q-8-28 16-28q18-14 30 6q16 4 10 22Z`, 'leaf');
}

/** Logs seen from their cut ends, with `count` in the bottom row. */
export function logPile(x: number, count: number, rows = count): string {
  return every(0, rows - 1, 1, (row) => {
    const reach = (count - row - 1) * 17;
    const ends = every(x - reach, x + reach, 34, (at) => `M${at} ${298 - row * 29}h0`);
    return rod(ends, 31, DARK_WOOD) + line(ends, 24, '#f6dca8') + line(ends, 13, '#c39558') + line(ends, 7, '#f6dca8');
  });
}

export function anvil(x: number): string {
  const iron = piece('M-62-78H44v18q-26 2-26 18l14 12h-64l14-12q0-14-14-16q-22-4-30-20Z', 'iron');
  return placed(x, YARD, 1, piece(box(-36, -28, 72, 28), 'chestnut') + iron + rod('M-14-85h36', 7, '#ff9552'));
}

export function wheel(x: number, y: number, radius: number, colour: string): string {
  const slant = Math.round(radius * 0.7);
  const cross = `M${x - radius} ${y}h${2 * radius}M${x} ${y - radius}v${2 * radius}`;
  const saltire = `M${x - slant} ${y - slant}l${2 * slant} ${2 * slant}m0 ${-2 * slant}l${-2 * slant} ${2 * slant}`;
  return (
    rod(cross + saltire, Math.round(radius / 11), colour) +
    rod(oval(x, y, radius), Math.round(radius / 5), colour) +
    rod(`M${x} ${y}h0`, 12, STEEL)
  );
}

/** The inner and outer ends of `count` rays, as saw blades and paddle wheels need. */
export function around(x: number, y: number, count: number, inner: number, outer: number): [string, string][] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    const at = (radius: number): string =>
      `${Math.round(x + radius * Math.cos(angle))} ${Math.round(y + radius * Math.sin(angle))}`;
    return [at(inner), at(outer)];
  });
}

/** A round sign on a bracket that leaves the wall at `from`. The emblem is drawn about the origin. */
export function sign(from: number, x: number, y: number, board: Material, emblem: string): string {
  const bracket =
    rod(`M${from} ${y - 58}H${x + Math.sign(x - from) * 30}`, 6, BEAM) + line(`M${x - 18} ${y - 56}v20m36 0v-20`, 5);
  return bracket + piece(oval(x, y, 44), board) + placed(x, y, 1, emblem);
}

/** A striped awning, five stripes wide. */
export function awning(x: number, top: number, stripe: number, cloth: Material): string {
  const left = x - 2.5 * stripe;
  const scallop = `q${-stripe / 2} 18 ${-stripe} 0`;
  const pale = every(
    left + stripe,
    left + 3 * stripe,
    2 * stripe,
    (at) => `M${at + (at < x ? 6 : -2)} ${top}h${stripe - 4}L${at + stripe} ${top + 42}${scallop}Z`,
  );
  return piece(`M${left + 12} ${top}h${5 * stripe - 24}l12 42${scallop.repeat(5)}Z`, cloth) + paint(pale, '#fff6e0');
}

export function planks(left: number, top: number, width: number, height: number, material: Material = 'oak'): string {
  return (
    piece(box(left, top, width, height), material) +
    seams(every(left + 20, left + width - 10, 20, (x) => `M${x} ${top}v${height}`))
  );
}
