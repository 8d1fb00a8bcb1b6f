/** One picture for each race and monster, named by its id in the content files. */

import type { Asset } from '../asset.ts';
import { svgDocument } from '../svg.ts';
import { BEVEL, type Portrait } from './glass.ts';
import { bogHag } from './monsters/bog-hag.ts';
import { bunny } from './monsters/bunny.ts';
import { chirreaja } from './monsters/chirreaja.ts';
import { duneScorpion } from './monsters/dune-scorpion.ts';
import { giant } from './monsters/giant.ts';
import { goblin } from './monsters/goblin.ts';
import { mudcrab } from './monsters/mudcrab.ts';
import { overlord } from './monsters/overlord.ts';
import { skeleton } from './monsters/skeleton.ts';
import { wolf } from './monsters/wolf.ts';
import { dwarf } from './races/dwarf.ts';
import { elf } from './races/elf.ts';
import { gnome } from './races/gnome.ts';
import { human } from './races/human.ts';
import { orc } from './races/orc.ts';
import { revenant } from './races/revenant.ts';
import { saurian } from './races/saurian.ts';
import { troll } from './races/troll.ts';

const RACES: Record<string, Portrait> = { human, elf, dwarf, troll, orc, gnome, revenant, saurian };
const MONSTERS: Record<string, Portrait> = {
  bunny,
  mudcrab,
  wolf,
  goblin,
  skeleton,
  'bog-hag': bogHag,
  chirreaja,
  giant,
  'dune-scorpion': duneScorpion,
  overlord,
};

/** A face is drawn on 512 units. The margin keeps it inside the round medal, which crops the shoulders. */
const VIEW_BOX = '-44 -34 600 600';

export function portraits(): Asset[] {
  return Object.entries({ ...RACES, ...MONSTERS }).map(([id, layers]) => ({
    path: `portraits/${id}.svg`,
    content: svgDocument(VIEW_BOX, `${BEVEL}<g stroke-linejoin="round" stroke-linecap="round">${layers.join('')}</g>`),
  }));
}
