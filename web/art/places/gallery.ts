/** The pictures of the homestead, the frontier city and the mine. */

import type { Asset } from '../asset.ts';
import { CITY } from '../city/gallery.ts';
import { BEVEL } from '../portraits/glass.ts';
import { svgDocument } from '../svg.ts';
import { BUILDINGS } from './buildings.ts';
import { rock, tunnel } from './mine.ts';
import type { Picture } from './parts.ts';
import { PLOTS } from './plots.ts';

function framed(path: string, { viewBox, layers }: Picture): Asset {
  const body = `${BEVEL}<g stroke-linejoin="round" stroke-linecap="round">${layers.join('')}</g>`;
  return { path, content: svgDocument(viewBox, body) };
}

export function places(): Asset[] {
  const homestead = Object.entries({ ...BUILDINGS, ...PLOTS });
  return [
    ...homestead.map(([id, picture]) => framed(`homestead/${id}.svg`, picture)),
    ...CITY.map(([name, picture]) => framed(`city/${name}.svg`, picture)),
    framed('rock.svg', rock),
    framed('tunnel.svg', tunnel),
  ];
}
