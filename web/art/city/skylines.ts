/** What lies behind the buildings at each size of the city. It is unbevelled and hazy, so that they stand out. */

import type { Material } from '../materials.ts';
import { box, every, type Picture } from '../places/parts.ts';
import { line, paint, shadow, stain } from '../portraits/glass.ts';
import { arch, GLOOM, GOLD } from './structure.ts';

const FOOT = 244;
const LAMPLIGHT = '#ffd970';

function leaded(outline: string, material: Material): string {
  return line(outline, 5) + stain(outline, material);
}

/** A number below `range` that looks random, and is always the same for one `x`. */
function scatter(x: number, range: number): number {
  return Math.floor(Math.abs(Math.sin(x * 12.9898) * 43758.5453)) % range;
}

function forest(top: number, step: number, colour: string): string {
  const pine = (x: number): string =>
    `M${x} ${top + scatter(x + top, 34)}l15 30h-7l18 32h-8l20 36v90h-76v-90l20-36h-8l18-32h-7Z`;
  return paint(every(0, 1200, step, pine), colour);
}

const HILLS =
  paint('M0 240V96L110 50l90 44l130-66l120 62l110-36l130 30l120-62l130 70l120-46l140 54V240Z', '#8498c4') +
  paint('M330 28l38 20l-24-2l-14 12l-12-12l-26 1ZM810 22l40 22l-26-3l-14 13l-14-13l-26 2Z', '#ece8ec');

/** A row of houses. The roofs take their `tiles` in turn. */
function street(eaves: number, step: number, ...tiles: Material[]): string {
  const middles = Array.from(
    { length: Math.ceil(1200 / step) + 1 },
    (_, index) => index * step + scatter(index + eaves, 14),
  );
  const top = (x: number): number => eaves + scatter(x, 24);
  const roofs = tiles.map((material, turn) => {
    const own = middles.filter((_, index) => index % tiles.length === turn);
    return leaded(
      own.map((x) => `M${x - 30} ${top(x)}${x % 2 === 0 ? 'l30-32l30 32' : 'l12-24h36l12 24'}Z`).join(''),
      material,
    );
  });
  const walls = leaded(middles.map((x) => `M${x - 23} ${top(x)}h46V${FOOT}h-46Z`).join(''), 'bone');
  return walls + line(middles.map((x) => `M${x - 9} ${top(x) + 10}v6m18 0v-6`).join(''), 6, '#94582c') + roofs.join('');
}

function pennants(...tips: [number, number][]): string {
  return (
    leaded(tips.map(([x, y]) => `M${x} ${y - 20}l26 6l-26 7Z`).join(''), 'blood') +
    line(tips.map(([x, y]) => `M${x} ${y}v-21`).join(''), 3)
  );
}

function battlements(left: number, top: number, merlons: number, material: Material): string {
  const width = merlons * 24 - 10;
  const joints = every(top + 26, 236, 18, (y) => `M${left + (y % 36 < 18 ? 4 : 16)} ${y}h${width - 20}`);
  const blocks = `<g stroke-dasharray="18 12">${line(joints, 2, '#2a143044')}</g>`;
  return leaded(`M${left} ${FOOT}V${top}${'h14v10h10v-10'.repeat(merlons - 1)}h14V${FOOT}Z`, material) + blocks;
}

/** Round towers of one height, under pointed roofs. */
function towers(middles: number[], eaves: number, half: number, rise: number, tiles: Material): string {
  const each = (mark: (x: number) => string): string => middles.map(mark).join('');
  return (
    leaded(
      each((x) => box(x - half, eaves, 2 * half, FOOT - eaves)),
      'pallor',
    ) +
    shadow(each((x) => box(x + half - 10, eaves, 10, FOOT - eaves))) +
    line(
      each((x) => `M${x} ${eaves + 18}v10`),
      11,
    ) +
    line(
      each((x) => `M${x} ${eaves + 18}v10`),
      6,
      LAMPLIGHT,
    ) +
    leaded(
      each((x) => `M${x - half - 7} ${eaves}L${x} ${eaves - rise}L${x + half + 7} ${eaves}Z`),
      tiles,
    )
  );
}

function gate(width: number, height: number): string {
  const leaves = every(
    612 - width / 2,
    590 + width / 2,
    12,
    (x) => `M${x} 240v${Math.round(Math.abs(x - 600) / 2) + 4 - height}`,
  );
  return leaded(arch(600, width, height + 4, FOOT), 'chestnut') + line(leaves, 2, GLOOM);
}

function tent(x: number, cloth: Material): string {
  return (
    line(`M${x - 7} 168l14 20m0-20l-14 20`, 4) +
    leaded(`M${x - 44} 240L${x} 178l44 62Z`, cloth) +
    paint(`M${x - 12} 240l12-36l12 36Z`, GLOOM)
  );
}

function hut(x: number): string {
  return (
    leaded(box(x - 34, 200, 68, 44), 'chestnut') +
    line(`M${x - 34} 216h68m0 12h-68`, 2, GLOOM) +
    paint(box(x - 8, 214, 16, 26), LAMPLIGHT) +
    leaded(`M${x - 46} 204l22-40q24-8 48 0l22 40Z`, 'sand')
  );
}

function watchtower(x: number): string {
  return (
    leaded(box(x - 20, 116, 40, 128), 'chestnut') +
    paint(box(x - 12, 122, 24, 14), LAMPLIGHT) +
    leaded(box(x - 27, 138, 54, 20), 'oak') +
    leaded(`M${x - 34} 116l34-34l34 34Z`, 'sand')
  );
}

const hamlet = [
  HILLS,
  forest(84, 40, '#54806c'),
  forest(122, 50, '#2f5a48'),
  line('M600 206q-12-18 0-34t0-36', 7, '#ece8ec88') +
    leaded('M588 238q-6-14 12-30q18 16 12 30Z', 'copper') +
    line('M582 239h36', 5),
  [190, 510, 790, 1090].map(hut).join(''),
  [70, 400, 930].map((x) => tent(x, 'bone')).join('') + tent(684, 'bone') + tent(300, 'tan'),
];

const village = [
  HILLS,
  forest(88, 44, '#54806c'),
  street(154, 84, 'sand', 'copper', 'sand'),
  leaded(`M-8 ${FOOT}V202${'l8-14l8 14'.repeat(76)}V${FOOT}Z`, 'leather'),
  line(every(8, 1200, 16, (x) => `M${x} 202v40`) + 'M0 222H1200', 2, '#36222a'),
  leaded(box(550, 160, 100, 84), 'oak') + gate(60, 66),
  [170, 540, 660, 1030].map(watchtower).join('') + pennants([540, 82], [660, 82]),
];

const town = [
  HILLS,
  towers([250, 740], 78, 16, 50, 'lagoon'),
  street(116, 70, 'slate', 'copper'),
  street(150, 62, 'copper', 'wine', 'woad'),
  battlements(-6, 186, 52, 'coal'),
  battlements(545, 146, 5, 'pallor') + gate(56, 64),
  towers([110, 380, 820, 1090], 152, 24, 44, 'wine') +
    towers([536, 664], 122, 26, 52, 'wine') +
    pennants([536, 70], [664, 70]),
];

const city = [
  paint(
    every(
      20,
      1200,
      58,
      (x) => `M${x - 20} 240V${84 + scatter(x, 30)}l20-${30 + scatter(x + 1, 30)}l20 ${30 + scatter(x + 1, 30)}V240Z`,
    ),
    '#8d8cc0',
  ),
  towers([150, 310, 890, 1050], 72, 16, 50, 'lagoon'),
  street(108, 66, 'woad', 'copper', 'plum'),
  battlements(509, 78, 8, 'snow') + towers([600], 62, 24, 38, 'sand') + towers([500, 700], 72, 18, 46, 'woad'),
  battlements(-6, 152, 52, 'pallor'),
  battlements(545, 124, 5, 'snow') + gate(68, 84),
  towers([60, 230, 400, 800, 970, 1140], 118, 26, 54, 'woad') + towers([534, 666], 124, 22, 40, 'woad'),
  pennants([600, 25], [500, 27], [700, 27], [400, 64], [800, 64], [60, 64], [230, 64], [970, 64], [1140, 64]),
  leaded([145, 315, 468, 732, 885, 1055].map((x) => `M${x - 13} 170h26v52l-13-10l-13 10Z`).join(''), 'wine'),
  paint([145, 315, 468, 732, 885, 1055].map((x) => `M${x} 180l7 10l-7 10l-7-10Z`).join(''), GOLD),
];

/** Draws every colour, the leading too, towards the blue of distance. */
const HAZE = `<filter id="haze" color-interpolation-filters="sRGB">
  <feColorMatrix values=".74 0 0 0 .12 0 .73 0 0 .13 0 0 .68 0 .18 0 0 0 1 0"/>
</filter>`;

function skyline(layers: string[]): Picture {
  return { viewBox: '0 0 1200 240', layers: [HAZE, '<g filter="url(#haze)">', ...layers, '</g>'] };
}

export const SKYLINES: Record<string, Picture> = {
  hamlet: skyline(hamlet),
  village: skyline(village),
  town: skyline(town),
  city: skyline(city),
};
