/** Finds the glyphs that the content files and the client name. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface GlyphUse {
  name: string;
  /** The file and line, for error messages. */
  place: string;
}

const SOURCES = [
  { folder: 'shared/content', extension: '.toml', pattern: /\bicon\s*=\s*"([^"]*)"/g },
  { folder: 'web', extension: '.rs', pattern: /\bglyph(?:=|!\()"([^"]*)"/g },
];
const COMMENT_LINE = /^\s*(\/\/|# )/;

export function findGlyphUses(repository: string): GlyphUse[] {
  return SOURCES.flatMap(({ folder, extension, pattern }) =>
    readdirSync(join(repository, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith(extension))
      .sort()
      .flatMap((file) => usesInFile(repository, join(folder, file), pattern)),
  );
}

function usesInFile(repository: string, file: string, pattern: RegExp): GlyphUse[] {
  return readFileSync(join(repository, file), 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      const matches = COMMENT_LINE.test(line) ? [] : [...line.matchAll(pattern)];
      return matches.map(([, name = '']) => ({ name, place: `${file}:${index + 1}` }));
    });
}
