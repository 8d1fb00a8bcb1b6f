/** A hooded serpent of stone, with a red crest and a petrifying stare. */

import { eyes } from '../features.ts';
import { chip, line, paint, pane, type Portrait, shadow } from '../glass.ts';
import { both, oval, whole } from '../shapes.ts';

export const basilisk: Portrait = [
  // Coils and hood
  pane('M410 460Q480 430 486 370Q490 330 522 300Q516 340 526 384Q524 470 440 500Z', 'moss', 10),
  pane(oval(256, 530, 240, 74), 'moss'),
  pane(oval(256, 466, 196, 56), 'coal'),
  line(both('M84 446L106 468L98 496M128 440L148 474L138 508'), 7),
  pane(
    whole('M256 90L150 84L84 70L88 122L24 150L52 194L4 254L52 280L36 350L92 356L106 422L160 430L190 490L256 500'),
    'coal',
  ),
  chip(both('M150 124L114 110L112 144L70 164L88 198L52 246L88 264L80 324L120 330L132 390L180 410Z'), 'pine'),
  line(both('M150 210L90 198M150 260L90 264M160 310L122 330'), 7),
  pane(whole('M256 400L180 400L172 600L256 600'), 'moss', 10),
  line('M178 484Q256 516 334 484M176 524Q256 556 336 524', 7),
  // Crest and jaws
  pane(whole('M256 -22L230 52L188 6L190 78L138 48L176 150L256 150'), 'blood', 10),
  line(both('M228 58L238 110M192 82L206 116'), 6, '#a83038'),
  pane(whole('M256 260L140 270Q150 370 200 440Q230 462 256 462'), 'coal', 10),
  chip(whole('M256 280L164 286Q176 370 214 424Q236 438 256 438'), 'wine'),
  paint(whole('M256 300L200 300Q206 378 256 388')),
  chip(whole('M256 366L246 370L246 450L218 510L256 474'), 'blood'),
  pane(both('M172 296Q166 360 202 406Q196 356 212 316Z'), 'bone', 6),
  // Head
  pane(whole('M256 104L190 112L136 156L112 232L132 286L180 302L212 330L256 338'), 'coal'),
  shadow('M376 156L400 232L380 286L332 302L300 330L256 338Q350 270 376 156Z'),
  chip(whole('M256 116L226 126L222 158L256 178') + whole('M256 192L236 184L238 232L256 262'), 'moss'),
  line(both('M196 120L200 146L222 158M136 268L164 262L188 280L216 270'), 6),
  paint(both(oval(180, 216, 54, 44)), '#d8f84044'),
  eyes({
    outline: 'M138 182L222 222Q204 254 172 246Q138 232 138 182Z',
    iris: { x: 180, y: 219, radius: 28, colour: '#f4ff70' },
    white: '#9cdc30',
    pupil: 'slit',
  }),
  pane(both('M96 128L170 160L234 208L228 226L132 186Z'), 'iron', 7),
  paint(both('M220 290L244 304L240 316L224 308Z')),
];
