/** A delighted gnome with goggles on a drooping blue hat. */

import { eyes, shoulders } from '../features.ts';
import { chip, line, paint, pane, type Portrait, THIN_LEAD } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const gnome: Portrait = [
  shoulders('copper'),
  pane(both('M110 426L152 412L172 560L126 560Z'), 'fur', THIN_LEAD),
  chip(both(oval(140, 474, 10)), 'sand'),
  pane(both('M140 262L34 226Q44 320 146 338Z'), 'skin'),
  paint(both('M120 278L66 258Q80 304 122 314Z'), '#e0847888'),
  pane(both('M150 190L84 196L108 216L80 240L140 262Z'), 'snow', 10),
  // Face
  pane(whole('M256 150Q130 160 128 290Q132 410 256 424'), 'skin'),
  paint(both(oval(168, 326, 27, 20)), '#ee665266'),
  eyes({ outline: oval(200, 276, 25, 26), iris: { x: 204, y: 277, radius: 17, colour: '#4c9a48' } }),
  pane(whole('M256 400Q210 396 186 376Q176 460 256 530'), 'snow', 10),
  paint('M210 360L302 360Q296 412 256 414Q216 412 210 360Z'),
  paint(oval(256, 398, 22, 10), '#ee6652'),
  pane(both('M256 340Q216 330 188 354Q156 372 132 340Q128 400 190 392Q236 386 256 362Z'), 'snow', THIN_LEAD),
  pane(oval(256, 322, 33, 28), 'rose', THIN_LEAD),
  // Hat
  pane('M126 200Q150 50 256 6Q350 -16 424 92Q376 64 340 76Q376 130 386 200Z', 'woad'),
  pane(oval(426, 108, 19), 'sand', 10),
  pane(whole('M256 164Q180 164 122 184L114 222Q180 202 256 202'), 'chestnut', 10),
  pane(both(oval(204, 166, 44)), 'bronze', 10),
  chip(both(oval(204, 166, 26)), 'frost'),
  line('M190 166L204 152M294 166L308 152', 7, '#fff'),
  chip(both('M228 238Q196 214 156 244Q196 232 228 246Z'), 'snow'),
];
