// A strain is a name that the user gives to some creatures. Their descendants keep it, and no rule reads it.

import { CONTROL_CHARACTERS, InputError, quoted } from '../errors.ts';
import type { Lists } from '../lists.ts';
import { isRecord, lowerKeys, refusing } from '../scene-lists.ts';
import { LONGEST_STRAIN_NAME, type StrainFacts, type StrainSample, strainStat } from './messages.ts';

export interface Strains {
  /** In the order in which they were named, with those that have died out. */
  list(): StrainFacts[];
  /** The present tick's. */
  sample(): StrainSample;
  /** Some of the ticks since the first was named, and then the present one. */
  samples(): StrainSample[];
  /** Differs between worlds that differ only in their strains, which the digest does not cover. */
  fingerprint(): string;
}

/** Returns it without outer spaces, and with accents in one spelling. */
function readStrainName(given: unknown): string {
  if (typeof given !== 'string') throw new InputError(`A strain's name must be text, not ${quoted(given)}.`);
  const name = given.trim().normalize();
  if (name === '') throw new InputError("A strain's name cannot be empty.");
  if (name.length > 2 * LONGEST_STRAIN_NAME || [...name].length > LONGEST_STRAIN_NAME) {
    throw new InputError(
      `A strain's name has ${LONGEST_STRAIN_NAME} characters at most, and ${quoted(name)} is longer.`,
    );
  }
  if (name.search(CONTROL_CHARACTERS) >= 0 || !name.isWellFormed()) {
    throw new InputError(`A strain's name cannot hold a line break or a control character, as ${quoted(name)} does.`);
  }
  return name;
}

export const STRAIN_NAME = refusing(readStrainName);

const fieldOf = (item: unknown, key: string): unknown => (isRecord(item) ? lowerKeys(item)[key] : undefined);

/** Those that a scene's contents name, in its creatures, its founders or its planned releases. */
export function strainsNamedIn(contents: Readonly<Record<string, unknown>>): string[] {
  const names = new Set<string>();
  for (const item of Object.values(contents).filter(Array.isArray).flat()) {
    const given = fieldOf(fieldOf(item, 'release') ?? item, 'strain');
    if (given !== undefined) names.add(readStrainName(given));
  }
  return [...names];
}

/** Those that a world has, and those that its calendar will release. */
export function strainsOf({ strains, lists }: { readonly strains?: Strains; readonly lists?: Lists }): string[] {
  return [...new Set([...(strains?.list().map(({ name }) => name) ?? []), ...strainsNamedIn(lists ?? {})])];
}

export const livingByName = (strains: Strains | undefined): Record<string, number> =>
  Object.fromEntries(strains?.list().map(({ name, count }) => [name, count]) ?? []);

/** The living counts, under the names that a plan uses. */
export const strainStats = (strains: Strains | undefined): Record<string, number> =>
  Object.fromEntries(strains?.list().map(({ name, count }) => [strainStat(name), count]) ?? []);
