/** The game's own drawings: the marble that is its money, the sandglass, and the stand that wears a hero's gear. */

import { Resvg } from '@resvg/resvg-js';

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

/** For a phone's home screen, which may cut it down to a circle of four fifths of its width. */
const APP_ICON = `<rect x="-22" y="-16" width="84" height="84" fill="#1d1520"/>${SANDGLASS}`;

const ARMS = 'M82 96Q58 104 56 138L40 170M138 96Q162 104 166 138L170 170';
const LEGS = 'M98 200L94 300M122 200L126 300';

/** A cloaked body with no head. The page sets the hero's portrait on it. */
const STAND = `
  <ellipse cx="110" cy="334" rx="78" ry="12" fill="#0d090f"/>
  <ellipse cx="110" cy="329" rx="70" ry="10" fill="#4a3a3c" stroke="#8d6c3e"/>
  <g stroke="#1a1118" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <path d="M84 82Q56 92 54 150Q52 240 38 296Q110 316 182 296Q168 240 166 150Q164 92 136 82z" fill="#553c7c"/>
    <path d="M74 150Q72 240 62 300Q110 310 158 300Q148 240 146 150z" fill="#2e2148" stroke="none"/>
    <g fill="none">
      <path d="${ARMS}" stroke-width="21"/><path d="${ARMS}" stroke="#7c5ca4" stroke-width="16"/>
      <path d="${LEGS}" stroke-width="25"/><path d="${LEGS}" stroke="#5a4a44" stroke-width="20"/>
    </g>
    <path d="M84 306h20v20H72q0-10 12-12zM136 306h-20v20h32q0-10-12-12z" fill="#3f332f"/>
    <path d="M86 86Q110 76 134 86L130 170L140 214Q110 224 80 214L90 170z" fill="#9c8a70"/>
    <path d="M90 170h40" stroke="#4a3424" stroke-width="5"/>
    <circle cx="38" cy="174" r="9" fill="#6b4a32"/><circle cx="170" cy="174" r="9" fill="#6b4a32"/>
  </g>`;

function appIcon(pixels: number): Asset {
  const options = { fitTo: { mode: 'width', value: pixels }, font: { loadSystemFonts: false } } as const;
  const picture = new Resvg(svgDocument('-22 -16 84 84', APP_ICON), options).render();
  return { path: `app-icon-${pixels}.png`, content: picture.asPng() };
}

export function emblems(): Asset[] {
  return [
    { path: 'marble.svg', content: svgDocument('0 0 24 24', MARBLE) },
    { path: 'sandglass.svg', content: svgDocument('0 0 40 52', SANDGLASS) },
    { path: 'stand.svg', content: svgDocument('0 0 220 350', STAND) },
    { path: 'favicon.svg', content: svgDocument('-10 -4 60 60', FAVICON) },
    ...[192, 512].map(appIcon),
  ];
}
