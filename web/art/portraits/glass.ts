/** The stained glass that portraits are made of: bevelled panes in ink leading, and paint on top. */

import { GLYPH_CREDIT, glyphOutline } from '../glyphs.ts';
import { INK, type Material } from '../materials.ts';
import { roundPath } from '../round-path.ts';

/** Markup, from back to front. */
export type Portrait = string[];

/** The width of the leading around a pane. */
const LEAD = 13;
export const THIN_LEAD = 8;

export const BEVEL = `<filter id="bevel" color-interpolation-filters="sRGB">
  <feOffset in="SourceAlpha" dx="-7" dy="-9"/><feComposite in="SourceAlpha" operator="out" result="under"/>
  <feFlood flood-color="#2a1430" flood-opacity=".34"/><feComposite in2="under" operator="in" result="shade"/>
  <feOffset in="SourceAlpha" dx="4" dy="5"/><feComposite in="SourceAlpha" operator="out" result="over"/>
  <feFlood flood-color="#fff" flood-opacity=".5"/><feComposite in2="over" operator="in" result="shine"/>
  <feMerge><feMergeNode in="SourceGraphic"/><feMergeNode in="shade"/><feMergeNode in="shine"/></feMerge>
</filter>`;

export function pane(outline: string, material: Material, lead = LEAD): string {
  return `${line(outline, lead * 2)}<path d="${outline}" fill="url(#${material})" filter="url(#bevel)"/>`;
}

/** A pane too small for a bevel, such as a tooth. */
export function chip(outline: string, material: Material): string {
  return line(outline, 12) + stain(outline, material);
}

/** A patch of another material, without leading. */
export function stain(outline: string, material: Material): string {
  return paint(outline, `url(#${material})`);
}

export function paint(outline: string, colour = INK): string {
  return `<path d="${outline}" fill="${colour}"/>`;
}

export function shadow(outline: string): string {
  return paint(outline, '#2a143038');
}

export function line(path: string, width = 8, colour = INK): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

/** A glyph as a window: its gaps are the leading, and rough patches clipped to it colour the panes. */
export function glazedGlyph(name: string, base: Material, patches: string[]): string {
  return `${GLYPH_CREDIT}
    <defs><path id="glyph" d="${roundPath(glyphOutline(name), 1)}"/></defs>
    <clipPath id="panes"><use href="#glyph"/></clipPath>
    <ellipse cx="256" cy="270" rx="110" ry="160" fill="${INK}"/>
    <use href="#glyph" fill="${INK}" stroke="${INK}" stroke-width="${LEAD * 2}"/>
    <g filter="url(#bevel)"><g clip-path="url(#panes)">
      <use href="#glyph" fill="url(#${base})"/>${patches.join('')}
    </g></g>`;
}
