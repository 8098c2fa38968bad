// Counts the bots of each family, and how they live.
import { formatShare } from '../../../core/words.ts';
import { organAt } from '../contents.ts';
import type { BotsSetup } from '../geometry.ts';
import { ORGAN_DIRECTIONS } from '../grid.ts';
import * as L from '../layout.ts';
import { roleOf } from '../organs.ts';
import type { Tree } from './tree.ts';

export interface Tally {
  members: number;
  /** Those that lately had most of their energy from bites, and from food. */
  hunters: number;
  scavengers: number;
  /** Those that moved in the last tick. */
  wanderers: number;
  organBearers: number;
}

const HALF_OF_DIET = 128;

/** By label. */
export function tally(tree: Tree, families: number): Tally[] {
  const { grid } = tree;
  const tallies = Array.from(
    { length: families + 1 },
    (): Tally => ({ members: 0, hunters: 0, scavengers: 0, wanderers: 0, organBearers: 0 }),
  );
  grid.forEachHead((head) => {
    const counts = tallies[tree.labelOf(grid.u32(head, L.GENOTYPE))];
    counts.members++;
    counts.hunters += Number(grid.u8(head, L.BITES_SHARE) >= HALF_OF_DIET);
    counts.scavengers += Number(grid.u8(head, L.FOOD_SHARE) >= HALF_OF_DIET);
    counts.wanderers += Number((grid.u8(head, L.BITE_MARK) & L.WALKED) !== 0);
    counts.organBearers += Number(grid.u8(head, L.ORGANS) !== 0);
  });
  return tallies;
}

/** The bots of a family that have an organ which does something. It reads their programs, so it is slow. */
export function countWorkingOrgans(tree: Tree, setup: BotsSetup, label: number): number {
  const { grid } = tree;
  let count = 0;
  grid.forEachHead((head) => {
    if (tree.labelOf(grid.u32(head, L.GENOTYPE)) !== label) return;
    const works = ORGAN_DIRECTIONS[grid.u8(head, L.ORGANS)].some((direction) => {
      const { genome, pointer } = organAt(grid, setup, grid.kernel.beside(head, direction));
      return roleOf(genome, pointer, setup.params.organs) !== 'idle';
    });
    count += Number(works);
  });
  return count;
}

const WORTH_A_MENTION = 0.1;

export function habitsOf({ members, hunters, scavengers, wanderers, organBearers }: Tally): string {
  const habits: [number, string][] = [
    [members - hunters - scavengers, 'lived mostly on light'],
    [hunters, 'lived by biting'],
    [scavengers, 'lived on food'],
    [organBearers, 'had organs'],
    [wanderers, 'were on the move'],
  ];
  const parts = habits
    .filter(([count]) => count >= members * WORTH_A_MENTION)
    .map(([count, what]) => `${formatShare(count / members)} ${what}`);
  return `${parts.join(', ')}.`;
}
