/** A file's bytes, its text, or what parsing it gave. */
export type Source = Uint8Array | string | object;

export type Verdict =
  | { verified: true; rounds: number; outcome: object | null; finalHash: string | null }
  | { verified: true; seconds: number; outcome: SkirmishOutcome; finalHash: string }
  | { verified: true; turns: number; outcome: object | null; finalHash: string }
  | { verified: false; problem: Problem };

/** Of the maze, a hunt, a battle, a party fight or a raid. */
export type SkirmishOutcome =
  'cleared' | 'fallen' | 'timed-out' | 'won' | 'left' | 'first-won' | 'second-won' | 'draw' | 'held' | 'sacked';

/** `/api/errors` lists the codes. */
export interface Problem {
  code: string;
  detail: string;
  arguments: Record<string, unknown>;
}

/** From 0 to 2^64 − 1. A number is taken only below 2^53, where it is exact. */
export type Seed = string | bigint | number;

/** The parameters of the routes under `/api/roll`, and of `/api/craft`. */
export interface RollQuery {
  seed: Seed;
  contentVersion?: string;
  equipmentBonus?: 0 | 1;
  size?: number;
  grade?: string;
  orbs?: number;
  slot?: string;
  form?: string;
}

export interface Strike {
  power: number;
  stat: number;
  agility: number;
  defence: number;
  edge?: 'resists' | 'exposed';
  vulnerable?: boolean;
  weakened?: boolean;
  armour?: number;
}

export interface StrikePreview {
  /** In percent. */
  critChance: number;
  normal: { min: number; max: number };
  critical: { min: number; max: number };
  steps: object[];
}

export interface Scenario {
  seed: string | number;
  left: Hero | Monster;
  right: Hero | Monster;
}

export interface Hero {
  race: string;
  class: string;
  name?: string;
  level?: number;
  health?: number;
  gear?: string[];
  potions?: string[];
  commands?: string[];
  /** Plays on when the commands run out. */
  bot?: 'competent' | 'rotation' | 'sampler' | 'random';
}

export interface Monster {
  monster: string;
  /** In percent. */
  strength?: number;
  health?: number;
}

export interface Series {
  wins: number;
  draws: number;
  losses: number;
  rounds: number;
}
