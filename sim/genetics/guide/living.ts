// What the guide reads from a world on the grid as it stands.
import * as z from 'zod/mini';
import type { Answers } from '../../core/questions.ts';
import type { Point } from '../../core/world.ts';
import type { Families } from '../descent/families.ts';
import { keyOf, nameOf, pixelOfFamily } from '../descent/identity.ts';
import { consensusOf } from '../genome.ts';
import { botAt } from '../grid/contents.ts';
import { type GridSetup, onGrid } from '../grid/geometry.ts';
import { type Grid, isHead } from '../grid/grid.ts';
import * as L from '../grid/layout.ts';
import { familyPixel } from '../grid/painting.ts';
import type { SceneBot, SceneOrgan } from '../grid/scene.ts';
import type { GuideQuestions, Members, Membership, Occupant } from './messages.ts';
import { type HeadFinder, sampleOf, wellGrown } from './specimen.ts';

const GENOMES_SAMPLED = 400;
const BODIES_SAMPLED = 30;
const FARTHEST_REACH = 256;

/** What only the world knows. */
export interface GuidedWorld {
  readonly grid: Grid;
  readonly setup: GridSetup;
  roleOf(organ: SceneOrgan): string;
  /** The head that a click there would follow, or 0. */
  headNear(point: Point, reach: number): number;
  /** What a creature or a piece of food is called. */
  nounAt(cell: number): string;
}

function sightAt(world: GuidedWorld, families: Families, point: Point, reach: number): Occupant | null {
  const { grid, setup } = world;
  if (point.x < 0 || point.y < 0 || point.x >= setup.width || point.y >= setup.height) return null;
  const head = world.headNear(point, reach);
  if (head) {
    const family = families.familyOf(grid.genotypeOf(head));
    return {
      what: world.nounAt(head),
      family: family ? { name: nameOf(families, family), colour: pixelOfFamily(family) } : null,
    };
  }
  const cell = grid.cellAt(point.x, point.y);
  const kind = grid.bytes[cell];
  if (kind === L.WALL || kind === L.WATER) return { what: kind === L.WALL ? 'wall' : 'water' };
  return kind & L.FOOD ? { what: world.nounAt(cell) } : null;
}

export function membershipOf(grid: Grid, families: Families, head: number): Membership {
  const family = families.familyOf(grid.genotypeOf(head));
  return { familyKey: family ? keyOf(families, family) : 0, colour: familyPixel(grid, family, head) };
}

function headFinder(world: GuidedWorld): HeadFinder {
  const { grid, setup } = world;
  return ({ x, y }) => {
    const place = onGrid(setup, x, y);
    const cell = place && grid.cellAt(place.x, place.y);
    if (!cell || !isHead(grid.bytes[cell])) return null;
    const { organs, stem }: SceneBot & { readonly stem?: number | null } = botAt(grid, cell);
    return {
      trade: grid.tradeOf(cell) ?? undefined,
      stem: stem ?? undefined,
      organs: organs.map((organ) => ({ direction: organ.direction, role: world.roleOf(organ) })),
    };
  };
}

function* membersOf(world: GuidedWorld, families: Families, key: number): Generator<void, Members | null> {
  const { grid, setup } = world;
  const label = families.history.families.findIndex((family) => keyOf(families, family) === key) + 1;
  const heads: number[] = [];
  if (label > 0) yield* grid.forEachHeadInParts((head) => families.tree.labelAt(head) === label && heads.push(head));
  const places = sampleOf(heads, BODIES_SAMPLED).map((head) => grid.pointOf(head));
  const specimen = wellGrown(places, headFinder(world));
  if (!specimen) return null;
  const genomes = sampleOf(heads, GENOMES_SAMPLED).map((head) => families.tree.describe(grid.genotypeOf(head)).genome);
  return { tick: setup.tick, specimen, typical: consensusOf(genomes) };
}

export const guideAnswers = (world: GuidedWorld, families: Families): Answers<GuideQuestions> => ({
  sight: {
    args: z.object({
      point: z.object({ x: z.int(), y: z.int() }),
      reach: z.int().check(z.gte(0), z.lte(FARTHEST_REACH)),
    }),
    answer: ({ point, reach }) => sightAt(world, families, point, reach),
  },
  members: { args: z.object({ key: z.int() }), answer: ({ key }) => membersOf(world, families, key) },
});
