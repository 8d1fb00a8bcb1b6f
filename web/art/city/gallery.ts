/** The pictures of the frontier city, by the names of their files. */

import type { Picture } from '../places/parts.ts';
import { houses, infirmary, market, tavern, townHall, well } from './civic.ts';
import { lumberShed, mineworks, sawmill, smithy } from './crafts.ts';
import { barracks, walls } from './defences.ts';
import { FOLK } from './folk.ts';
import { HEARTHS } from './hearths.ts';
import { spyGuild, temple } from './guilds.ts';
import { fields, granary, lodge, warehouse } from './provisions.ts';
import { RAID } from './raiders.ts';
import { SKYLINES } from './skylines.ts';
import { type Building, STAGES, standing } from './stages.ts';
import { WORKS } from './works.ts';

type Named = [name: string, picture: Picture];

/** Each building by its id in the content files. */
const BUILDINGS: Record<string, Building> = {
  houses,
  smithy,
  granary,
  'lumber-shed': lumberShed,
  well,
  market,
  'town-hall': townHall,
  mineworks,
  sawmill,
  fields,
  lodge,
  warehouse,
  tavern,
  infirmary,
  walls,
  barracks,
  'spy-guild': spyGuild,
  temple,
};

export const CITY: Named[] = [
  ...Object.entries(BUILDINGS).flatMap(([id, draw]) =>
    STAGES.map((stage): Named => [`${id}-${stage}`, standing(draw(stage))]),
  ),
  ...Object.entries(WORKS),
  ...Object.entries(SKYLINES).map(([size, picture]): Named => [`skyline-${size}`, picture]),
  ...Object.entries(HEARTHS).map(([id, picture]): Named => [`fire-${id}`, picture]),
  ...FOLK.map((picture, index): Named => [`folk-${index + 1}`, picture]),
  ...Object.entries(RAID),
];
