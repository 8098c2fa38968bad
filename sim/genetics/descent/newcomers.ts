// Creatures that the user releases under a name are a family of that name.
import { SOURCES } from '../accounts/messages.ts';
import type { Creatures } from './creatures.ts';
import { addFamily, type Family, type FamilyHistory, foundersOf, MOST_FAMILIES } from './family-history.ts';
import type { Tree } from './tree.ts';

/** Beyond this many that are alive, a newcomer has to found a family as any other line does. */
const MOST_RELEASED = 100;

/** For a creature that has just been placed. */
export function noteNewcomer(creatures: Creatures, head: number, name: string | undefined): void {
  if (name === undefined) return;
  const genotype = creatures.genotypeOf(head);
  const known = creatures.newcomers?.get(genotype);
  if (!known) creatures.newcomers?.set(genotype, { name, head, members: 1 });
  else if (known.name === name) known.members++;
}

/** The food web has the sources of energy beside the families, so their names are taken too. */
function freeName({ families }: FamilyHistory, wanted: string): string {
  const taken = new Set<string>([...SOURCES, ...families.map(({ name }) => name)]);
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return name;
}

function hasRoom({ families }: FamilyHistory): boolean {
  const alive = families.filter(({ releasedAs, ended }) => releasedAs !== undefined && ended === null);
  return families.length < MOST_FAMILIES && alive.length < MOST_RELEASED;
}

/**
 * Those of one name and trade that come together are one family. A later one joins it if it has a founder's genes.
 * Returns the families that are new, which have no labels yet.
 */
export function admit(tree: Tree, history: FamilyHistory, tick: number): Family[] {
  const { creatures } = tree;
  const tradeOf = (genotype: number): number | undefined => creatures.trades?.ofGenotype(genotype);
  const added: Family[] = [];
  for (const [genotype, { name, head, members }] of creatures.newcomers ?? []) {
    // Founders with the same genes share a genotype. If they differ in name, it can have none of theirs.
    if (members !== tree.holdersOf(genotype)) continue;
    const isKin = (family: Family): boolean =>
      added.includes(family)
        ? tradeOf(family.founder) === tradeOf(genotype)
        : foundersOf(family).some((founder) => tree.memory.kernel.differences(founder, genotype) === 0);
    const index = history.families.findIndex((family) => family.releasedAs === name && isKin(family));
    if (index >= 0) {
      const family = history.families[index];
      family.cofounders ??= [];
      family.cofounders.push(genotype);
      family.ended = null;
      family.lastsOn = true;
      tree.pin(genotype, index + 1);
    } else if (hasRoom(history)) {
      const family = addFamily(history, tick, {
        name: freeName(history, name),
        founder: genotype,
        hue: creatures.hueOf(head),
      });
      family.releasedAs = name;
      added.push(family);
    }
  }
  creatures.newcomers?.clear();
  return added;
}

/** Each release adds a founder, so those whose lines have died out are let go. */
export function dropDeadCofounders(tree: Tree, { families }: FamilyHistory): void {
  const withCofounders = families.filter(({ cofounders = [] }) => cofounders.length > 0);
  if (withCofounders.length > 0) tree.prune();
  for (const family of withCofounders) {
    const { dead = [], alive = [] } = Object.groupBy(family.cofounders ?? [], (each) =>
      tree.isDeadEnd(each) ? 'dead' : 'alive',
    );
    for (const genotype of dead) tree.unpin(genotype);
    family.cofounders = alive;
  }
}
