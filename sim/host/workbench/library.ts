// The user's genomes, one per file, so that a damaged file loses only one.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { causeOf } from '../../core/errors.ts';
import { GENOME_EXTENSION, kindOfGenomeFile, readGenomeFile, writeGenomeFile } from '../../files/genome-file.ts';
import { shippedCreatures } from '../../genetics/creatures.ts';
import { conditionsOf, type GeneticKind } from '../../genetics/genetics.ts';
import type { Creature } from '../../genetics/messages.ts';
import { GENETIC_KINDS } from '../../worlds/registry.ts';
import type { Imported, Library, LibraryEntry } from './messages.ts';

/** The colon keeps their ids apart from the user's, which are the names of files. */
const shippedEntries = (kind: GeneticKind): LibraryEntry[] =>
  shippedCreatures(kind).map((each) => ({ ...each, id: `shipped:${each.name}`, isShipped: true }));

const contentsOf = ({ name, notes, genome, source }: Creature): string => JSON.stringify([name, notes, genome, source]);

export class LibraryFolder {
  private readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'genomes');
  }

  private pathOf(id: string): string {
    return join(this.folder, id + GENOME_EXTENSION);
  }

  /** The genomes for one world. */
  read(kind: GeneticKind): Library {
    const { instructions } = conditionsOf(kind);
    const own: LibraryEntry[] = [];
    const errors: string[] = [];
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    for (const id of names
      .filter((name) => name.endsWith(GENOME_EXTENSION))
      .map((name) => basename(name, GENOME_EXTENSION))) {
      try {
        if ((kindOfGenomeFile(this.pathOf(id)) ?? GENETIC_KINDS[0]) !== kind) continue;
        own.push({ ...readGenomeFile(this.pathOf(id), instructions), world: kind.name, id, isShipped: false });
      } catch (error) {
        errors.push(causeOf(error));
      }
    }
    own.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    return { entries: [...own, ...shippedEntries(kind)], errors, defaultWorld: GENETIC_KINDS[0].name };
  }

  /** A creature that differs in any way from all that are there, if only by a note, is a new one. */
  add(kind: GeneticKind, creature: Creature): Imported {
    const same = this.read(kind).entries.find((entry) => contentsOf(entry) === contentsOf(creature));
    const id = same?.id ?? randomUUID();
    if (!same) this.keep(id, { ...creature, world: kind.name });
    return { id, world: kind.name, isNew: !same };
  }

  keep(id: string, creature: Creature): void {
    mkdirSync(this.folder, { recursive: true });
    writeGenomeFile(this.pathOf(id), creature);
  }

  drop(id: string): void {
    rmSync(this.pathOf(id), { force: true });
  }
}
