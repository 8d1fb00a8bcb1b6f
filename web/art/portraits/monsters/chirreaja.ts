/** The chirreaja: a ball of quills around a shriek, with its claws out. */

import { eyes } from '../features.ts';
import { chip, line, paint, pane, type Portrait, stain, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const chirreaja: Portrait = [
  pane(
    whole('M256 -14L222 70L160 6L156 94L66 60L98 150L0 152L64 222L-20 268L62 304L6 384L100 380L90 520L256 580'),
    'lime',
  ),
  pane(
    whole('M256 90L206 40L196 116L118 78L134 160L46 160L100 228L30 280L104 306L60 400L150 400L170 560L256 600'),
    'pine',
    10,
  ),
  pane(both('M170 190Q100 170 86 96Q170 104 216 150Z'), 'plum', 10),
  stain(both('M168 166Q132 154 116 122Q160 130 186 152Z'), 'rose'),
  // Head
  pane(whole('M256 92L232 134L206 120Q150 170 140 230L104 270L138 282L118 326L158 330Q180 450 256 466'), 'plum'),
  stain(whole('M256 226L216 166Q150 160 150 226Q160 272 210 276L256 280'), 'bone'),
  eyes({
    outline: 'M166 190Q206 190 234 232Q200 256 176 238Q162 222 166 190Z',
    iris: { x: 198, y: 220, radius: 22, colour: '#c8f040' },
    white: '#f4f49c',
    pupil: 'slit',
  }),
  line(both('M156 178Q206 180 244 232'), 12),
  paint(whole('M256 246L238 248L256 270')),
  // Shriek
  pane(whole('M256 290Q210 276 186 300Q180 420 256 442'), 'wine', 10),
  paint(oval(256, 354, 36, 44)),
  stain(whole('M256 388Q226 386 226 414Q240 436 256 438'), 'rose'),
  chip(both('M190 296L204 360L220 292ZM228 292L240 320L250 294ZM204 400L214 370L226 422Z'), 'snow'),
  // Claws
  pane(both('M40 520Q30 430 96 424Q170 430 170 540Z'), 'plum'),
  pane(both('M48 456Q26 390 62 336Q60 400 78 444ZM88 444Q80 376 122 330Q108 392 118 446Z'), 'bone', THIN_LEAD),
  pane(both('M128 452Q132 400 172 372Q152 420 154 468Z'), 'bone', THIN_LEAD),
];
