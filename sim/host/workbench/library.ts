// The user's genomes, a file to each, so that damage to one loses no other.
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CREATURES } from '../../analysis/genomes/creatures.ts';
import { paramsFrom } from '../../analysis/genomes/dish.ts';
import { GENOME_EXTENSION, readGenomeFile, writeGenomeFile } from '../../analysis/genomes/genome-file.ts';
import type { Creature } from '../../analysis/genomes/messages.ts';
import { causeOf } from '../../core/errors.ts';
import type { Library, LibraryEntry } from './messages.ts';

/** The colon keeps these apart from the user's, whose ids are the names of files. */
const SHIPPED: readonly LibraryEntry[] = CREATURES.map((each) => ({
  ...each,
  id: `shipped:${each.name}`,
  isShipped: true,
}));

export class LibraryFolder {
  private readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'genomes');
  }

  private pathOf(id: string): string {
    return join(this.folder, id + GENOME_EXTENSION);
  }

  read(): Library {
    const [own, complaints] = [[] as LibraryEntry[], [] as string[]];
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    for (const id of names
      .filter((name) => name.endsWith(GENOME_EXTENSION))
      .map((name) => basename(name, GENOME_EXTENSION))) {
      try {
        own.push({ ...readGenomeFile(this.pathOf(id), paramsFrom({})), id, isShipped: false });
      } catch (error) {
        complaints.push(causeOf(error));
      }
    }
    own.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    return { entries: [...own, ...SHIPPED], complaints };
  }

  keep(id: string, creature: Creature): void {
    mkdirSync(this.folder, { recursive: true });
    writeGenomeFile(this.pathOf(id), creature);
  }

  drop(id: string): void {
    rmSync(this.pathOf(id), { force: true });
  }
}
