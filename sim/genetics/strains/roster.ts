// The strains of a world on the grid: their names, who is in which, and their counts over time.

import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { checkPossible } from '../../core/bytes.ts';
import { InputError, quoted } from '../../core/errors.ts';
import { NATURAL } from '../../core/scene-lists.ts';
import { colourFor } from '../../core/strains/colours.ts';
import type { StrainFacts, StrainSample } from '../../core/strains/messages.ts';
import { STRAIN_NAME, type Strains } from '../../core/strains/strains.ts';
import type { Creatures } from '../descent/creatures.ts';
import { HEADER, SCRATCH } from '../descent/layout.ts';
import type { GeneticMemory } from '../descent/memory.ts';
import { MOST_STRAINS, NO_STRAIN, TALLY } from './layout.ts';

/** Beyond this many, every second sample is dropped, and they are taken half as often. */
const MOST_SAMPLES = 400;

const STORED = z.object({
  strains: z
    .array(z.object({ name: STRAIN_NAME, births: NATURAL, editedAt: NATURAL }))
    .check(z.maxLength(MOST_STRAINS)),
  sampleTicks: NATURAL.check(z.gte(1)),
  samples: z.array(
    z.object({ tick: NATURAL, population: NATURAL, counts: z.array(NATURAL), generations: z.array(NATURAL) }),
  ),
});

/** It goes into a snapshot as JSON, so its keys never change. */
export type StoredRoster = z.output<typeof STORED>;

export type RosterGrid = GeneticMemory & Creatures & { generationOf(head: number): number };

export const tooManyStrains = (name: string): InputError =>
  new InputError(`A world holds ${MOST_STRAINS} strains at most, so there is no room for ${quoted(name)}.`);

const counterOf = (label: number, field: number): number => SCRATCH.STRAINS + label * TALLY.BYTES + field;

export class Roster implements Strains {
  /** Set by the world that owns the grid, before it puts bots on it. */
  presentTick = (): number => this.grid.get(HEADER.FIRST_TICK);
  /** By strain. */
  readonly colours: string[] = [];
  private readonly strains: { readonly name: string; editedAt: number }[] = [];
  private readonly labels = new Map<string, number>();
  private readonly bias: number;
  private past: StrainSample[] = [];
  private sampleTicks = 1;

  constructor(private readonly grid: RosterGrid) {
    this.bias = grid.get(HEADER.STRAINS_BIAS);
  }

  get size(): number {
    return this.strains.length;
  }

  labelAt(head: number): number {
    return this.strains.length > 0 ? this.grid.bytes[this.bias + head] : NO_STRAIN;
  }

  nameAt(head: number): string | undefined {
    const label = this.labelAt(head);
    return label === NO_STRAIN ? undefined : this.strains[label - 1].name;
  }

  hasRoomFor(name: string): boolean {
    return this.labels.has(name) || this.strains.length < MOST_STRAINS;
  }

  /** Returns the label for a checked name, which is listed if it is new. */
  enlist(name: string | undefined): number {
    if (name === undefined) return NO_STRAIN;
    if (!this.hasRoomFor(name)) throw tooManyStrains(name);
    if (!this.labels.has(name)) {
      this.labels.set(name, this.strains.push({ name, editedAt: this.presentTick() }));
      this.colours.push(colourFor(name, this.colours));
      this.grid.set(HEADER.HAS_STRAINS, 1);
      this.sampleTicks = 1;
    }
    return this.labels.get(name) ?? NO_STRAIN;
  }

  private tally(head: number, members: number): void {
    const { grid } = this;
    const label = this.labelAt(head);
    if (label === NO_STRAIN) return;
    grid.counters.add(counterOf(label, TALLY.MEMBERS), members);
    grid.counters.add(counterOf(label, TALLY.GENERATIONS), members * grid.generationOf(head));
  }

  private noteEdit(head: number): void {
    const strain = this.strains[this.labelAt(head) - 1];
    if (strain) strain.editedAt = this.presentTick();
  }

  /** For a bot from a snapshot, once it has its generation. */
  restoreMember(head: number, label: number): void {
    checkPossible(label <= this.strains.length);
    if (this.strains.length === 0) return;
    this.grid.bytes[this.bias + head] = label;
    this.tally(head, 1);
  }

  /** For a bot that has just been put on the grid. */
  admit(head: number, label: number): void {
    this.restoreMember(head, label);
    this.noteEdit(head);
  }

  /** Moves a living bot into a strain. */
  transfer(head: number, label: number): void {
    if (this.labelAt(head) === label) return;
    this.noteEdit(head);
    this.tally(head, -1);
    this.admit(head, label);
  }

  private sums(field: number): number[] {
    return this.strains.map((_, index) => this.grid.counters.sum(counterOf(index + 1, field)));
  }

  sample(): StrainSample {
    const generations = this.sums(TALLY.GENERATIONS);
    return {
      tick: this.presentTick(),
      population: this.grid.population,
      counts: this.sums(TALLY.MEMBERS),
      generations,
    };
  }

  /** Call it as a tick begins, so that a sample includes the edits of its tick. */
  takeSample(): void {
    if (this.strains.length === 0 || (this.past.length > 0 && this.presentTick() % this.sampleTicks !== 0)) return;
    if (this.past.push(this.sample()) <= MOST_SAMPLES) return;
    this.past = this.past.filter((_, index) => index % 2 === 0);
    this.sampleTicks *= 2;
  }

  samples(): StrainSample[] {
    return this.strains.length > 0 ? [...this.past, this.sample()] : [];
  }

  list(): StrainFacts[] {
    if (this.strains.length === 0) return [];
    const { counts, generations } = this.sample();
    const births = this.sums(TALLY.BIRTHS);
    return this.strains.map(({ name, editedAt }, index) => ({
      name,
      colour: this.colours[index],
      count: counts[index],
      births: births[index],
      generation: counts[index] > 0 ? generations[index] / counts[index] : null,
      editedAt,
    }));
  }

  fingerprint(): string {
    if (this.strains.length === 0) return '';
    const labels = new Uint8Array(this.grid.population);
    let index = 0;
    this.grid.forEachHead((head) => {
      labels[index++] = this.labelAt(head);
    });
    return createHash('sha256')
      .update(JSON.stringify([...this.labels.keys()]))
      .update(labels)
      .digest('hex');
  }

  /** Nothing while no strain has been named. */
  save(): StoredRoster | undefined {
    if (this.strains.length === 0) return undefined;
    const strains = this.list().map(({ name, births, editedAt }) => ({ name, births, editedAt }));
    return { strains, sampleTicks: this.sampleTicks, samples: this.past };
  }

  /** Call it before any bot is restored. */
  restore(json: unknown): void {
    if (json === undefined) return;
    const { strains, sampleTicks, samples } = STORED.parse(json);
    for (const [index, { name, births, editedAt }] of strains.entries()) {
      checkPossible(this.enlist(name) === index + 1);
      this.strains[index].editedAt = editedAt;
      this.grid.counters.add(counterOf(index + 1, TALLY.BIRTHS), births);
    }
    this.sampleTicks = sampleTicks;
    this.past = samples;
  }
}
