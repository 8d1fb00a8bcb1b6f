/** Townsfolk. They are shown very small, so each is a few flat colours and a hat. */

import type { Material } from '../materials.ts';
import { groundShadow, type Picture } from '../places/parts.ts';
import { line, stain } from '../portraits/glass.ts';
import { oval } from '../portraits/shapes.ts';

export function patch(outline: string, material: Material): string {
  return line(outline, 6) + stain(outline, material);
}

function person(body: string, hat: string): Picture {
  const head = patch(oval(30, 27, 12), 'skin') + line('M26 29h0m9 0h0', 3.5);
  return {
    viewBox: '0 0 60 100',
    layers: [groundShadow(30, 96, 24), line('M23 74V93h-3M37 74V93h3', 9), body, head, hat],
  };
}

const farmer = person(
  line('M52 94V22M47 10v12h10V10', 4) +
    patch('M19 41h22l11 20l-7 3l-2 13H17l-2-13l-7-3Z', 'frost') +
    line('M17 64h26', 4),
  patch('M10 21l10-4q10-18 20 0l8 4Z', 'sand'),
);

const goodwife = person(
  patch('M21 40h18l11 46H10Z', 'blood') + stain('M23 56h14l4 26H19Z', 'snow') + patch('M39 60h17l-3 13H42Z', 'oak'),
  patch('M16 30Q14 10 30 10T44 30Q38 19 30 19T16 30Z', 'snow'),
);

const woodsman = person(
  patch('M19 41h22l10 22l-7 2v12H16V65l-7-2Z', 'sand') +
    line('M17 65h26M9 70V28', 4) +
    patch('M4 24l10 4v8L4 40Z', 'iron'),
  patch('M20 34q10 4 20 0q-2 16-10 17q-8-1-10-17Z', 'copper') + patch('M17 21Q20 6 42 5l1 16Z', 'lagoon'),
);

export const FOLK: Picture[] = [farmer, goodwife, woodsman];
