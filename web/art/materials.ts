/** The colours of things. Each material is a gradient, lit from the north-west. */

export const INK = '#1a1118';

/** Light, middle and dark. */
const MATERIALS = {
  // Metal and stone
  iron: ['#f1f4f5', '#a9b4bd', '#657080'],
  bronze: ['#ffe0ae', '#d99a56', '#94582c'],
  copper: ['#f7a85c', '#d4682f', '#94381f'],
  sand: ['#fff6cf', '#f4c85a', '#c2832a'],
  coal: ['#b9b4bd', '#7e7886', '#524c5c'],
  jet: ['#625878', '#3c3450', '#252034'],
  // Hide and bone
  skin: ['#fff0d8', '#f6d0a8', '#dba47e'],
  tan: ['#f5cc9c', '#dba070', '#ad6c48'],
  rose: ['#ffd6c8', '#f4a098', '#cc6c74'],
  bone: ['#fffaea', '#ecd9b0', '#b89c74'],
  snow: ['#ffffff', '#ece8ec', '#b4aec4'],
  leather: ['#e8b884', '#b87c48', '#7d4c2a'],
  fur: ['#8a6248', '#5e3e30', '#36222a'],
  chestnut: ['#c08850', '#8a5430', '#54301f'],
  slate: ['#c4d4ec', '#8498c4', '#526090'],
  pallor: ['#eef4f0', '#b8c8cc', '#7c8ca4'],
  // Growing things
  oak: ['#f0cf98', '#c39558', '#8a5e32'],
  ebony: ['#cdbfe0', '#8d7cab', '#584a74'],
  leaf: ['#d9efa0', '#8fbf5c', '#4f8442'],
  moss: ['#e2e6b0', '#9fb078', '#566c50'],
  pine: ['#6ea070', '#3e6c50', '#24443c'],
  lime: ['#f4f49c', '#bcc850', '#748c34'],
  olive: ['#b4cc74', '#749844', '#446434'],
  // Dyes
  blood: ['#ffc0a8', '#ee6652', '#a83038'],
  wine: ['#d8564c', '#a02c38', '#5c1828'],
  plum: ['#8a68b0', '#553c7c', '#2e2148'],
  woad: ['#78a4e0', '#4068b0', '#283c78'],
  frost: ['#ecfcff', '#92d4ee', '#4c8cc0'],
  lagoon: ['#a8e8d4', '#4ca4a4', '#285c74'],
} as const;

export type Material = keyof typeof MATERIALS;

function gradient(id: string, [light, middle, dark]: readonly [string, string, string]): string {
  return `<linearGradient id="${id}" x1=".2" x2=".7" y2="1">
        <stop stop-color="${light}"/><stop offset=".5" stop-color="${middle}"/><stop offset="1" stop-color="${dark}"/>
      </linearGradient>`;
}

/** The gradients that `markup` refers to, and no others. */
export function gradientsFor(markup: string): string {
  return Object.entries(MATERIALS)
    .filter(([material]) => markup.includes(`url(#${material})`))
    .map(([material, colours]) => gradient(material, colours))
    .join('');
}

/** Every material, as `tint-NAME`, for the icons of items. */
export function tints(): string {
  return Object.entries(MATERIALS)
    .map(([material, colours]) => gradient(`tint-${material}`, colours))
    .join('');
}
