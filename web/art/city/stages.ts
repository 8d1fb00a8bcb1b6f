/** A building of the city grows through three stages: logs and thatch, timber frame and tile, then stone. */

import { groundShadow, type Picture } from '../places/parts.ts';

export const STAGES = [1, 2, 3] as const;
export type Stage = (typeof STAGES)[number];

/** Markup from back to front. */
export type Building = (stage: Stage) => string[];

/** Where walls meet the ground. */
export const GROUND = 314;

export function byStage<T>(stage: Stage, first: T, second: T, third: T): T {
  return { 1: first, 2: second, 3: third }[stage];
}

/** Parts that are added at stage `first`, and kept from then on. */
export function since(first: Stage, stage: Stage, ...parts: string[]): string {
  return stage >= first ? parts.join('') : '';
}

/** Buildings and what is laid over them share one box, so that they line up. */
export function onPlot(layers: string[]): Picture {
  return { viewBox: '0 0 400 340', layers };
}

export function standing(layers: string[]): Picture {
  return onPlot([groundShadow(200, 318, 190), ...layers]);
}
