/** A hooded revenant, stitched together, with a cold light in the eyes. */

import { embers, shoulders } from '../features.ts';
import { line, paint, pane, type Portrait, shadow } from '../glass.ts';
import { both, whole } from '../shapes.ts';

export const revenant: Portrait = [
  shoulders('jet'),
  pane(whole('M256 4Q130 50 92 200Q76 300 54 380Q120 470 256 510'), 'plum'),
  line(whole('M256 76Q150 116 124 250Q110 380 256 472'), 34, '#b9a4dc'),
  paint(whole('M256 64Q142 108 114 250Q100 386 256 482')),
  pane(both('M230 110Q150 150 136 260L140 390L164 360L180 420L196 300Z'), 'snow', 6),
  // Face
  pane(whole('M256 116Q176 124 162 220L162 284L190 330L204 392Q230 424 256 424'), 'pallor', 10),
  shadow('M310 134Q346 170 350 284L322 330L308 392L286 414Q330 270 310 134Z'),
  paint(both('M170 286L214 302L204 356L192 326Z'), '#553c7c66'),
  paint(both('M170 214Q204 206 242 232Q236 272 206 272L196 300L188 268Q168 254 170 214Z'), '#251a38'),
  embers(206, 240, 14, '#6cf0ff'),
  paint(both('M256 278L240 314L256 308Z')),
  line('M216 358Q256 346 296 358', 9),
  line('M228 342L230 368M247 338L247 366M265 338L265 366M284 342L282 368', 5),
  line('M296 136L278 170L290 204M278 146L300 158M270 180L294 178', 6),
  pane('M256 106Q180 116 158 214Q206 190 226 150L232 176Q258 144 256 106Z', 'snow', 6),
  // Clasp
  line('M150 476Q256 540 362 476', 10, '#a9b4bd'),
  pane('M256 470L288 506L256 542L224 506Z', 'frost', 10),
];
