/** Shortens path data by snapping it to a grid. */

/** What each argument of a command is: an `x`, a `y`, or (`-`) a radius, angle or flag of an arc. */
const ARGUMENTS: Record<string, string> = {
  m: 'xy',
  l: 'xy',
  t: 'xy',
  h: 'x',
  v: 'y',
  c: 'xyxyxy',
  s: 'xyxy',
  q: 'xyxy',
  a: '-----xy',
  z: '',
};
const NUMBER = /-?(?:\d*\.\d+|\d+)(?:e-?\d+)?/g;

interface Segment {
  /** In lower case. */
  command: string;
  relative: boolean;
  values: number[];
}

/** Where the pen is on one axis, in the source path and in the rounded one. */
interface Position {
  exact: number;
  drawn: number;
}

/** As many places as the glyphs come with. */
const SOURCE_DECIMALS = 3;

/**
 * Rounds points to `decimals` places. Points are rounded where they lie on the canvas and only then turned into
 * relative steps, so the error does not add up along the path. Arcs keep their exact span: a small change to the
 * ends of a half or full circle moves its centre a long way.
 */
export function roundPath(path: string, decimals: number): string {
  let pen: Record<'x' | 'y', Position> = { x: { exact: 0, drawn: 0 }, y: { exact: 0, drawn: 0 } };
  let start = pen;
  let previous = '';
  let rounded = '';
  for (const { command, relative, values } of segments(path)) {
    const end = { ...pen };
    const steps = values.map((value, index) => {
      const axis = ARGUMENTS[command]?.[index];
      if (axis !== 'x' && axis !== 'y') return value;
      const from = pen[axis];
      const exact = relative ? from.exact + value : value;
      const drawn = command === 'a' ? from.drawn + exact - from.exact : round(exact, decimals);
      end[axis] = { exact, drawn };
      return round(drawn - from.drawn, SOURCE_DECIMALS);
    });
    // A repeated command needs no letter, except that a repeated move would be read as a line.
    rounded += (command === previous && command !== 'm' ? ' ' : command) + steps.join(' ');
    pen = command === 'z' ? start : end;
    if (command === 'm') start = pen;
    previous = command;
  }
  return rounded
    .replaceAll(/(?<![\d.])0\./g, '.')
    .replaceAll(' -', '-')
    .replaceAll(/(?<=\.\d+) \./g, '.');
}

function round(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

function* segments(path: string): Generator<Segment> {
  for (const [, letter = '', text = ''] of path.matchAll(/([mlthvcsqaz])([^mlthvcsqaz]*)/gi)) {
    const values = (text.match(NUMBER) ?? []).map(Number);
    let command = letter.toLowerCase();
    const relative = command === letter;
    const count = ARGUMENTS[command]?.length ?? 0;
    do {
      yield { command, relative, values: values.splice(0, count) };
      if (command === 'm') command = 'l';
    } while (count > 0 && values.length > 0);
  }
}
