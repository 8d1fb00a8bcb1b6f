/** Wraps markup as a picture that stands alone, since an `<img>` can reach nothing outside its own file. */

import { gradientsFor } from './materials.ts';

export function svgDocument(viewBox: string, body: string): string {
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">
    <defs>${gradientsFor(body)}</defs>${body}</svg>`;
  return `${markup.replaceAll(/\s+/g, ' ').replaceAll('> <', '><').replace('<defs></defs>', '')}\n`;
}
