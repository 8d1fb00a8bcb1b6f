/** Both sides of a raid, at the size of the townsfolk. Raiders face left and the militia faces right. */

import type { Material } from '../materials.ts';
import { groundShadow, type Picture } from '../places/parts.ts';
import { line, paint, stain } from '../portraits/glass.ts';
import { oval } from '../portraits/shapes.ts';
import { patch } from './folk.ts';
import { GOLD, WOOD } from './structure.ts';

/** A figure in mid-stride. Figures are drawn facing right, and a raider is then turned about. */
function fighter(tunic: Material, hat: string, weapon: string): string {
  return (
    groundShadow(27, 96, 24) +
    line('M19 74L13 93h4M30 74l5 9V93h5', 9) +
    patch('M15 41h19l4 36H9Z', tunic) +
    line('M11 65h25', 4) +
    patch(oval(24, 27, 12), 'skin') +
    line('M24 29h0m8 0h0', 3.5) +
    hat +
    weapon
  );
}

function militia(figure: string): Picture {
  return { viewBox: '0 0 60 100', layers: [figure] };
}

function raider(figure: string): Picture {
  return militia(`<g transform="matrix(-1 0 0 1 60 0)">${figure}</g>`);
}

function arm(sleeve: Material): string {
  return patch('M24 47l19 4v7l-20-2Z', sleeve) + patch(oval(46, 54, 3), 'skin');
}

function haft(path: string): string {
  return line(path, 6.5) + line(path, 2.5, WOOD);
}

const SCOWL = line('M21 24l5 2m9-2l-4 2', 2.5);
const AXE = haft('M45 72L48 14') + patch('M46 20l8-6q6 11 0 22l-9-7Z', 'iron');
const TORCH =
  haft('M45 68L49 30') +
  patch('M49 32q-12-4-5-16l3 2q-1-8 4-13q0 7 4 12q5 12-6 15Z', 'copper') +
  paint('M49 31q-6-4 1-13q6 10-1 13Z', '#fff0a0');
const BOW = line('M41 26L33 53L41 82', 1.5) + haft('M41 26Q58 54 41 82');
const ARROW = line('M30 53H55', 2.5) + paint('M52 48l8 5l-8 5Z');
const SPEAR = haft('M46 94L51 22') + patch('M52 5l4 13l-5 6l-4-7Z', 'iron');
const SHIELD = patch(oval(21, 60, 14), 'woad') + line(oval(21, 60, 12), 2.5, GOLD) + patch(oval(21, 60, 3), 'iron');

const HORNED_HELM =
  patch('M13 19Q3 16 5 5q4 7 12 8ZM33 17q8-4 5-13q-2 7-9 8Z', 'bone') + patch('M11 22q2-12 13-12t13 12Z', 'coal');
const BEARD = patch('M15 34q11 4 21 0q1 11-6 15q-12-2-15-15Z', 'copper');
const HEADSCARF = patch('M12 22l-8-2v10ZM11 22q2-11 13-11t13 10Z', 'blood');
const MASK = patch('M13 33q12 3 24 1l-6 12Z', 'wine');
const HOOD = patch('M37 22Q34 8 20 10L5 8l4 12q-4 14 2 23h14q-9-7-7-16q3-7 19-5Z', 'jet');
const KETTLE_HAT = patch('M7 22l7-4q1-10 10-10t10 10l7 4Z', 'iron');
const FEATHERED_CAP = patch('M17 16Q7 14 6 4q10 2 13 10Z', 'snow') + patch('M10 22q6-14 16-12l15 12Z', 'woad');

const DRAGON: Picture = {
  viewBox: '0 0 300 220',
  layers: [
    // The far wing and legs.
    patch('M134 122L108 66L78 18Q116 14 150 30L176 120Z', 'blood') + line('M108 66L150 50M108 66L116 20', 3),
    patch('M120 146l-16 18l-14 2l4 8l16-1l24-18ZM176 152l2 24l-10 10l8 5l15-12l3-26Z', 'wine'),
    // Horns, spines and the tail's barb.
    patch('M62 72Q70 50 92 48Q80 60 76 78ZM74 78q14-12 30-8q-14 4-22 16Z', 'bone'),
    patch('M86 90l18 0l-8 14l18 2l-8 16ZM196 128l18-4l-2 16l18 2l-6 16Z', 'sand'),
    patch('M268 140l16-30l10 34l-13-4Z', 'sand'),
    patch(
      'M12 88Q12 78 22 79L42 76Q52 64 68 70Q88 76 94 98Q100 118 128 116Q180 110 210 140Q236 170 258 166' +
        'Q274 160 278 138h6Q286 178 256 184Q226 186 198 164Q160 174 122 164Q80 154 70 116Q66 108 58 108' +
        'L26 116l-4-7L50 95L16 96Z',
      'wine',
    ),
    stain('M70 116Q80 154 122 164Q160 174 198 164Q160 158 126 151Q90 142 78 112Z', 'sand'),
    line('M76 130l8-4M88 146l7-7M106 158l5-9M128 165l2-10M150 168v-10', 2.5),
    // The face.
    paint('M20 98l4 8l4-8ZM31 98l3 6l4-7Z', '#fff'),
    patch('M47 83l15-5q-2 11-15 5Z', 'sand') + line('M54 81v3M21 86h0', 3.5),
    // The near legs and wing.
    patch('M128 142q-4 14 0 24l-14 14l-10 2l4 7l12-1l22-18q6-14 4-26', 'wine'),
    patch('M176 142q-4 22 18 32l12 16l-4 10l9 3l7-14l-12-24q4-14-6-24', 'wine'),
    patch('M140 124L152 48Q206 6 280 14Q254 34 264 62Q232 66 232 98Q200 96 184 128Z', 'blood'),
    line('M152 48Q214 36 264 62M152 48Q204 60 232 98M152 48Q180 84 184 128', 3),
    patch('M134 130Q136 84 147 46l-5-16l14 10Q208 4 280 14Q208 16 159 53Q150 88 152 128', 'wine'),
  ],
};

/** Each figure by the name of its file. */
export const RAID: Record<string, Picture> = {
  'raider-1': raider(fighter('fur', HORNED_HELM + SCOWL, AXE + arm('chestnut') + BEARD)),
  'raider-2': raider(fighter('jet', HEADSCARF + SCOWL + MASK, TORCH + arm('coal'))),
  'raider-3': raider(fighter('wine', HOOD + SCOWL, BOW + arm('wine') + ARROW)),
  'militia-1': militia(fighter('frost', KETTLE_HAT, SPEAR + arm('frost') + SHIELD)),
  'militia-2': militia(fighter('sand', FEATHERED_CAP, BOW + arm('frost') + ARROW)),
  dragon: DRAGON,
};
