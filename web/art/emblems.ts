/** The game's own signs: the marble that is its money, and the sandglass. */

import type { Asset } from './asset.ts';
import { svgDocument } from './svg.ts';

const MARBLE = `
  <radialGradient id="glass" cx=".36" cy=".3" r=".8">
    <stop stop-color="#d5fff4"/><stop offset=".45" stop-color="#45b5b4"/><stop offset="1" stop-color="#144a66"/>
  </radialGradient>
  <circle cx="12" cy="12" r="11" fill="url(#glass)" stroke="#10202c"/>
  <path d="M3 16C10 19 11 6 20 6C14 9 14 22 3 16" fill="#ffc95a"/>
  <ellipse cx="8" cy="7" rx="3" ry="1.8" transform="rotate(-35 8 7)" fill="#fff"/>`;

const SANDGLASS = `
  <path d="M9 6C9 20 18 22 18 26S9 32 9 46H31C31 32 22 30 22 26S31 20 31 6z"
    fill="#bfe6e833" stroke="#e9dcc0" stroke-width="1.2"/>
  <path d="M11.5 14h17C27 20 21 22 20.6 26V38C24 39 28 42 30 46H10c2-4 6-7 9.4-8V26C19 22 13 20 11.5 14"
    fill="url(#sand)"/>
  <path d="M4 2h32v4H4zM4 46h32v4H4zM5 6h1.6v40H5zM33.4 6H35v40h-1.6z" fill="url(#bronze)"/>`;

const FAVICON = `<rect x="-10" y="-4" width="60" height="60" rx="12" fill="#1d1520"/>${SANDGLASS}`;

export function emblems(): Asset[] {
  return [
    { path: 'marble.svg', content: svgDocument('0 0 24 24', MARBLE) },
    { path: 'sandglass.svg', content: svgDocument('0 0 40 52', SANDGLASS) },
    { path: 'favicon.svg', content: svgDocument('-10 -4 60 60', FAVICON) },
  ];
}
