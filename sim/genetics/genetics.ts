// What a gene-program world supplies, so that its genomes can be written, explained and tried.
import { type Params, readParams, withDefaults } from '../core/params.ts';
import type { Contents, Point, Setup, World, WorldKind } from '../core/world.ts';
import type { Genome } from './genome.ts';
import type { InstructionSet } from './instruction-set.ts';
import type { Activity, DishFrame, GeneticsFacts } from './messages.ts';

/** A creature that comes with Vivarium. */
export interface CreatureSource {
  readonly name: string;
  readonly notes: string;
  /** A program, or plain genes. */
  readonly text: string;
}

export interface Founder extends Point {
  readonly genome: Genome;
}

/** A small world of its own, before its first tick. */
export interface Dish {
  readonly setup: Setup;
  readonly contents: Contents;
  /** Which creatures are the colony under test, and the statistic that counts them. Without it, all are. */
  readonly colony?: { readonly trade: string; readonly statistic: string };
}

/** A dish that is run by the reference, so that all that its creatures do is counted. */
export interface ObservedDish {
  readonly activity: Activity;
  run(ticks: number): void;
  frame(): DishFrame;
}

export interface Genetics extends GeneticsFacts {
  readonly creatures: readonly CreatureSource[];
  instructions(params: Params): InstructionSet;
  /** The side of each genome's square in a dish, where the usual one would not do. */
  dishSide?(subjects: readonly Genome[]): number;
  /** With mutation off. It is furnished to suit the `subjects`, one to a square. The founders may be variants of them. */
  dish(setup: Setup, founders: readonly Founder[], subjects: readonly Genome[]): Dish;
  /** The `founders` of a new world's scene, where they are not just the chosen genomes. */
  foundersFor?(chosen: readonly Genome[]): readonly object[];
  observe(dish: Dish): ObservedDish;
  /** One for each living creature. */
  genomesIn(world: World): Iterable<Genome>;
}

/** Its scenes take a list `founders` of genomes, and it has the statistic `population`. */
export interface GeneticKind extends WorldKind {
  readonly genetics: Genetics;
}

export const isGenetic = (kind: WorldKind): kind is GeneticKind => 'genetics' in kind;

/** The world and parameters under which a genome runs. What it does depends on them. */
export interface Conditions {
  readonly kind: GeneticKind;
  readonly params: Params;
  readonly instructions: InstructionSet;
}

/** Parameters that are left out have their defaults. */
export function conditionsOf(kind: GeneticKind, given: Readonly<Record<string, unknown>> = {}): Conditions {
  const params = withDefaults(kind.params, readParams(kind.params, given));
  return { kind, params, instructions: kind.genetics.instructions(params) };
}
