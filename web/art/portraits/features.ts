/** Parts that most faces share. */

import type { Material } from '../materials.ts';
import { line, paint, pane } from './glass.ts';
import { both, oval, whole } from './shapes.ts';

/** The left eye. The right one is its reflection. */
interface Eye {
  outline: string;
  iris: { x: number; y: number; radius: number; colour: string };
  white?: string;
  pupil?: 'round' | 'slit';
}

export function eyes({ outline, iris, white = '#fffaf0', pupil = 'round' }: Eye): string {
  const { x, y, radius, colour } = iris;
  const part = (share: number) => Math.round(radius * share);
  const pupilOutline = pupil === 'slit' ? oval(x, y, part(0.26), part(0.9)) : oval(x, y, part(0.52));
  // The light comes from one side, so the glints are not reflections of each other.
  const glints = [x, 512 - x].map((centre) => oval(centre - part(0.36), y - part(0.3), part(0.24)));
  return `<clipPath id="eyes">${paint(both(outline))}</clipPath>
    ${line(both(outline), 13)}${paint(both(outline), white)}
    <g clip-path="url(#eyes)">
      ${paint(both(oval(x, y, radius)), colour)}${paint(both(pupilOutline))}${paint(glints.join(''), '#fff')}
    </g>`;
}

/** Two lights in empty sockets. */
export function embers(x: number, y: number, radius: number, colour: string): string {
  const disc = (share: number, fill: string) => paint(both(oval(x, y, Math.round(radius * share))), fill);
  return disc(2, `${colour}28`) + disc(1.45, `${colour}55`) + disc(1, colour) + disc(0.5, '#fff');
}

/** An open smile, with its corners at the height `y`. */
export function grin(y: number, halfWidth: number, depth: number): string {
  const [left, right, bottom] = [256 - halfWidth, 256 + halfWidth, y + depth];
  const upperLip = `M${left} ${y}Q256 ${y + 16} ${right} ${y}`;
  const outline = `${upperLip}Q${right - 10} ${bottom} 256 ${bottom}Q${left + 10} ${bottom} ${left} ${y}Z`;
  return `<clipPath id="grin">${paint(outline)}</clipPath>
    ${line(outline, 12)}${paint(outline, '#4a1420')}
    <g clip-path="url(#grin)">${paint(oval(256, bottom, 26, 15), '#ee6652')}${line(upperLip, 28, '#fffaf0')}</g>`;
}

export function shoulders(material: Material): string {
  return pane(whole('M256 396L160 400Q-30 440 -40 620L256 620'), material);
}

export function broadShoulders(material: Material): string {
  return pane(whole('M256 346L92 346Q-84 376 -84 620L256 620'), material);
}
