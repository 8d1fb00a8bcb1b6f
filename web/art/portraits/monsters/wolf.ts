/** A grey wolf, snarling. */

import { eyes } from '../features.ts';
import { chip, line, paint, pane, type Portrait, stain, THIN_LEAD } from '../glass.ts';
import { both, whole } from '../shapes.ts';

export const wolf: Portrait = [
  pane(whole('M256 300L100 330L30 440L76 434L40 540L256 620'), 'jet'),
  pane(whole('M256 400L150 420L160 490L190 474L210 540L232 520L256 566'), 'snow', 10),
  pane(both('M124 190Q86 110 108 22Q190 50 226 130Z'), 'coal'),
  chip(both('M142 156Q120 110 128 64Q170 88 188 128L160 122Z'), 'jet'),
  // Head
  pane(whole('M256 200L110 220L40 300L86 302L56 364L116 352L112 410L180 396L256 440'), 'snow'),
  pane(whole('M256 96Q180 100 132 156L70 236L116 234L100 276Q160 270 196 310L256 330'), 'coal'),
  stain(whole('M256 104L206 116L226 150L210 152L240 214L256 250'), 'jet'),
  paint(both('M136 196L222 226L226 274L168 254Z'), '#252034'),
  eyes({
    outline: 'M150 208L216 234Q204 256 182 250Q156 242 150 208Z',
    iris: { x: 187, y: 232, radius: 16, colour: '#ffc93c' },
    white: '#f4a030',
  }),
  // Jaws
  pane(whole('M256 340L186 350Q192 460 256 474'), 'snow', 10),
  chip(whole('M256 350L200 356Q206 440 256 448'), 'fur'),
  stain(whole('M256 396Q230 396 230 420Q236 444 256 446'), 'blood'),
  chip(both('M196 366L210 420L226 372ZM218 436L226 408L238 444Z'), 'snow'),
  pane(whole('M256 244Q230 246 220 280Q180 316 182 360Q216 384 256 366'), 'iron', THIN_LEAD),
  line('M234 268Q256 256 278 268M228 288Q256 274 284 288M256 340L256 366', 7),
  pane(whole('M256 304Q220 304 222 320Q232 344 256 346'), 'jet', 6),
];
