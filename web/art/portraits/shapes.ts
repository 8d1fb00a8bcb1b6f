/**
 * Path data for faces, which are symmetric about the middle of a 512 unit square.
 * Paths given to `both` and `whole` use only the absolute commands M, L, Q, C and Z.
 */

const WIDTH = 512;
/** How far a cubic's control points reach to make a quarter of a circle. */
const CIRCLE_REACH = 0.5523;

/** A shape on the left, and its twin on the right. */
export function both(left: string): string {
  return left + mirror(left);
}

/** Closes the left half of an outline, which starts and ends on the middle line, with its reflection. */
export function whole(leftHalf: string): string {
  const reflection = mirror(leftHalf);
  const points = (reflection.match(/-?\d+ -?\d+/g) ?? []).reverse().slice(1);
  const commands = (reflection.match(/[LQC]/g) ?? []).reverse();
  const wayBack = commands.map((command) => command + points.splice(0, 'LQC'.indexOf(command) + 1).join(' '));
  return `${leftHalf}${wayBack.join('')}Z`;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const [left, right, top, bottom] = [x - radiusX, x + radiusX, y - radiusY, y + radiusY];
  const [across, down] = [Math.round(radiusX * CIRCLE_REACH), Math.round(radiusY * CIRCLE_REACH)];
  return (
    `M${left} ${y}C${left} ${y - down} ${x - across} ${top} ${x} ${top}` +
    `C${x + across} ${top} ${right} ${y - down} ${right} ${y}` +
    `C${right} ${y + down} ${x + across} ${bottom} ${x} ${bottom}` +
    `C${x - across} ${bottom} ${left} ${y + down} ${left} ${y}Z`
  );
}

function mirror(path: string): string {
  if (!/^([MLQC](-?\d+ -?\d+ ?)+|Z)+$/.test(path)) {
    throw new Error(`Only absolute M, L, Q, C and Z with whole numbers can be mirrored: ${path}`);
  }
  return path.replaceAll(/(-?\d+) (-?\d+)/g, (_, x: string, y: string) => `${WIDTH - Number(x)} ${y}`);
}
