/** The city's two orders: its spies and its priests. */

import { box, every, piece, rod } from '../places/parts.ts';
import { line, paint, shadow } from '../portraits/glass.ts';
import { oval } from '../portraits/shapes.ts';
import { BELL } from './civic.ts';
import { around, barrel, bush, crate, placed, planks, sliver } from './props.ts';
import { type Building, byStage } from './stages.ts';
import {
  arch,
  banner,
  DARK_WOOD,
  door,
  gabled,
  GLOOM,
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

const LAMPLIGHT = '#ffd970';
const EYE = sliver('M-26 0Q0-26 26 0Q0 26-26 0Z', 'snow') + line('M0 0h0', 21, '#8a68b0') + line('M0 0h0', 10);
const DOVE = sliver('M-22-14l14 2q8-2 10-10q6-8 13 0l6 3l-6 3Q14 0-2 0Q-14 0-22-14Z', 'snow') + line('M9-20h0', 3.5);
const LANTERN =
  paint(oval(0, 32, 34), `${LAMPLIGHT}38`) +
  line('M0 0v12', 5) +
  opening('M-13 22h26l-4 28h-18Z', LAMPLIGHT) +
  line('M0 22v28', 3) +
  sliver('M-17 21L0 9L17 21Z', 'coal');
const SPYGLASS = `<g transform="rotate(-18)">${
  sliver(box(0, -5, 30, 10), 'sand') + sliver(box(28, -8, 36, 16), 'bronze') + sliver(box(62, -12, 26, 24), 'sand')
}${sliver(oval(90, 0, 4, 12), 'frost')}</g>`;
const SANDGLASS =
  sliver('M-15-22C-15-6-3-4-3 0S-15 6-15 22H15C15 6 3 4 3 0S15-6 15-22Z', 'frost') +
  paint('M-11-12H11L1-1V10L14 20H-14L-1 10V-1Z', '#e8a030') +
  rod('M-18-24h36M-18 24h36', 4, GOLD);
const SUN =
  rod(
    around(0, 0, 12, 18, 30)
      .map(([inner, outer]) => `M${inner}L${outer}`)
      .join(''),
    5,
    GOLD,
  ) + piece(oval(0, 0, 17), 'sand');

function lookout(): string[] {
  const hut =
    hall(1, { x: 0, width: 120, eaves: -82, foot: 0, rise: 54, tiles: 'plum' }) +
    opening(box(-32, -58, 64, 34)) +
    placed(0, -41, 1, EYE) +
    rod('M-78 4H78', 9, WOOD);
  return [
    rod('M150 240L258 304M250 246L134 304', 6, WOOD) + rod('M128 314L156 230M262 314L248 240', 11, DARK_WOOD),
    `<g transform="translate(204 230)rotate(7)">${hut}</g>`,
    rod(`M80 316l42-92M106 316l42-92${every(1, 4, 1, (rung) => `M${80 + rung * 9} ${316 - rung * 20}h26`)}`, 4, WOOD),
    bush(296),
  ];
}

function dovecote(x: number): string {
  return (
    rod(`M${x} 314V210M${x - 24} 216l24 28l24-28`, 8, DARK_WOOD) +
    piece(box(x - 34, 158, 68, 56), 'bone') +
    paint(arch(x - 15, 18, 26, 204) + arch(x + 15, 18, 26, 204), GLOOM) +
    rod(`M${x - 44} 214h88`, 6, WOOD) +
    spire(x, 164, 48, 46, 'plum') +
    placed(x, 118, 1, DOVE)
  );
}

function safeHouse(): string[] {
  return [
    masonry({ x: 160, width: 104, eaves: 218 }, 'coal'),
    shadow(box(108, 218, 104, 18)) + door(2, 160, 'plum'),
    piece('M98 130L160 56L222 130V218H98Z', 'jet') + planks(98, 142, 124, 76, 'jet'),
    rod('M94 218H226', 8, DARK_WOOD) + windows(164, 134) + opening(box(173, 164, 26, 32)),
    piece('M76 132L160 32L244 132l-16 16L160 66L92 148Z', 'plum'),
    placed(160, 120, 0.9, EYE),
    dovecote(306),
    barrel(72) + placed(346, 318, 0.9, DOVE),
  ];
}

function spyTower(): string[] {
  return [
    banner(3, 54, 132, 214),
    masonry({ x: 104, width: 120, eaves: 240 }, 'slate'),
    roof(3, { x: 104, width: 120, eaves: 240, rise: 50, tiles: 'plum' }) + windows(264, 92),
    masonry({ x: 200, width: 104, eaves: 150 }, 'slate') + shadow(box(148, 150, 104, 24)),
    masonry({ x: 200, width: 128, eaves: 84, foot: 154 }, 'slate') + piece(box(128, 148, 144, 12), 'jet'),
    spire(200, 90, 86, 84, 'plum'),
    opening(arch(176, 22, 32, 136), LAMPLIGHT) + opening(arch(224, 22, 32, 136)),
    placed(226, 126, 1.15, SPYGLASS),
    placed(200, 200, 1.15, EYE) + door(3, 200, 'plum'),
    rod('M256 190h58M256 216l26-26', 5, DARK_WOOD) + placed(304, 194, 1, LANTERN),
    crate(292) + placed(344, 318, 0.9, DOVE),
  ];
}

export const spyGuild: Building = (stage) => byStage(stage, lookout, safeHouse, spyTower)();

function candle(x: number, foot: number): string {
  return sliver(box(x - 5, foot - 22, 10, 22), 'snow') + sliver(`M${x} ${foot - 44}q12 16 0 17q-12-1 0-17Z`, 'sand');
}

function shrine(): string[] {
  return [
    placed(200, 116, 0.8, SUN),
    gabled(1, { x: 200, width: 104, eaves: 204, foot: 280, rise: 48, tiles: 'lagoon' }),
    opening(arch(200, 56, 80, 274)) + placed(200, 242, 1, SANDGLASS),
    masonry({ x: 200, width: 196, eaves: 282, foot: 318 }, 'coal'),
    candle(118, 280) + candle(282, 280),
    bush(78) + bush(324),
  ];
}

function chapel(): string[] {
  return [
    hall(2, { x: 262, width: 190, eaves: 220, rise: 62, tiles: 'lagoon' }),
    opening(arch(256, 22, 34, 276), LAMPLIGHT) + opening(arch(324, 22, 34, 276), LAMPLIGHT),
    wall(2, { x: 140, width: 76, eaves: 76, foot: 180 }),
    opening(arch(140, 44, 50, 136)) + placed(140, 112, 0.9, BELL) + spire(140, 80, 56, 56, 'lagoon'),
    gabled(2, { x: 140, width: 140, eaves: 226, rise: 60, tiles: 'lagoon' }),
    placed(140, 206, 0.9, SUN) + door(2, 140, 'sand'),
    bush(52) + bush(356),
  ];
}

function column(x: number): string {
  return (
    piece(box(x - 12, 200, 24, 92), 'snow') +
    line(`M${x - 4} 212v70m8 0v-70`, 2, '#b4aec4') +
    sliver(box(x - 17, 202, 34, 8) + box(x - 17, 284, 34, 8), 'sand')
  );
}

function domedTemple(): string[] {
  return [
    banner(3, 316, 100, 190),
    placed(200, 34, 0.85, SUN),
    piece('M112 136C108 84 152 58 200 58S292 84 288 136Z', 'lagoon'),
    line('M200 62V130M190 62Q148 80 150 130M210 62Q252 80 250 130', 4, GOLD),
    masonry({ x: 200, width: 188, eaves: 132, foot: 190 }) + rod('M104 132H296', 6, GOLD),
    masonry({ x: 200, width: 290, eaves: 190, foot: 296 }) + shadow(box(55, 190, 290, 106)),
    door(3, 200, 'sand', 294),
    [72, 136, 264, 328].map(column).join(''),
    piece('M44 186L200 112L356 186Z', 'snow') + piece(box(40, 186, 320, 14), 'lagoon'),
    placed(200, 156, 0.85, SANDGLASS),
    piece(box(40, 294, 320, 12), 'pallor') + piece(box(22, 308, 356, 12), 'pallor'),
  ];
}

export const temple: Building = (stage) => byStage(stage, shrine, chapel, domedTemple)();
