/** An empty plot, and what is laid over a building while it is raised or lies damaged. */

import { every, type Picture, piece, rod, seams } from '../places/parts.ts';
import { line, paint } from '../portraits/glass.ts';
import { sliver } from './props.ts';
import { onPlot } from './stages.ts';
import { DARK_WOOD, GLOOM, WOOD } from './structure.ts';

const plot = onPlot([
  paint('M26 320L96 258H304L374 320Z', '#6e4a34bb'),
  seams('M110 282h50m50-8h56M84 304h40m50-4h70m30 6h40'),
  rod('M98 260V226M302 260V226', 8, WOOD),
  line('M34 288L98 236Q200 248 302 236L366 288Q200 304 34 288Z', 4, '#fffaea'),
  sliver('M304 212l36 10l-36 12Z', 'blood') + rod('M302 230V210', 8, WOOD),
  rod('M34 318V276M366 318V276', 10, WOOD),
  sliver('M238 292l8-16l20-2l10 18Z', 'coal'),
]);

const scaffold = onPlot([
  rod('M44 310L128 226M272 218l84-84', 5, DARK_WOOD),
  rod('M44 316V100M128 316V116M272 316V116M356 316V64M364 76H290', 7, WOOD),
  rod('M26 134H374M26 222H146M254 222H374', 10, '#f0cf98'),
  line([44, 128, 272, 356].map((x) => `M${x - 6} 128l12 12m0-12l-12 12M${x - 6} 216l12 12m0-12l-12 12`).join(''), 3),
  line('M300 78v22', 4) + sliver('M286 98h28l-4 22h-20Z', 'coal'),
  rod(`M298 318V204M328 318V204${every(240, 304, 21, (y) => `M298 ${y}h30`)}`, 4, '#f0cf98'),
]);

function billow(x: number, y: number, size: number): string {
  const outline =
    'M0 0q-22-22-10-46q-26-14-12-40q-22-24 2-42q-2-32 30-30q22-22 44 0q28 10 14 36q12 26-14 38q2 26-24 32q-2 32-30 52Z';
  const curls = line('M-4-116q4-18 22-14M14-84q20 6 28-10M2-50q14 2 20-8', 4, '#ece8ec66');
  return `<g transform="translate(${x} ${y})scale(${size})" opacity=".9">${piece(outline, 'coal')}${curls}</g>`;
}

const smoke = onPlot([
  paint('M132 250l14-26l18 10l16-18l10 26l16 12l-20 12l-6 22l-22-14l-24 6Z', GLOOM),
  billow(166, 246, 1.35) + billow(270, 262, 0.85),
  line('M150 236h0m34 14h0m-20 14h0m96-26h0m26 12h0', 8, '#ff9552'),
  piece('M52 304l82-50l-4 12l14-2l-6 10l8 4l-84 44ZM340 318l-84-42l12-4l-8-10l14 2l-2-12l78 50Z', 'oak'),
  piece('M100 318l-34-52l12 2l2-12l42 58Z', 'chestnut'),
  sliver('M150 320l8-18l22-2l10 20ZM226 320l6-14h18l6 14Z', 'coal'),
]);

export const WORKS: Record<string, Picture> = { plot, scaffold, smoke };
