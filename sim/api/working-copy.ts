// A script's worlds are recorded to temporary files, so that their histories can be saved and made into tables.
import { mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf } from '../core/errors.ts';
import { removeStaleTempFiles, tempPath } from '../files/replace.ts';
import { WORLD_EXTENSION } from '../files/sniff.ts';
import type { Simulation } from '../history/simulation.ts';

const FOLDER_NAME = 'vivarium-script';
const OWNER_ONLY = 0o700;

const held = new Set<WorkingCopy>();
let hasBegun = false;

/** Clears away the files of scripts that were killed, and in the end those of worlds that this one leaves open. */
function begin(): void {
  hasBegun = true;
  removeStaleTempFiles(join(tmpdir(), FOLDER_NAME));
  process.on('exit', () => {
    for (const copy of held) copy.close();
  });
}

export class WorkingCopy {
  readonly simulation: Simulation;
  private readonly folder: string;

  /** `record` returns a simulation that is being recorded to the path. */
  constructor(record: (path: string) => Simulation) {
    if (!hasBegun) begin();
    try {
      this.folder = tempPath(tmpdir(), FOLDER_NAME);
      mkdirSync(this.folder, { mode: OWNER_ONLY });
    } catch (error) {
      throw new Error(`Cannot keep the world's history in the temporary folder ${tmpdir()}: ${causeOf(error)}.`);
    }
    try {
      this.simulation = record(join(this.folder, `world${WORLD_EXTENSION}`));
    } catch (error) {
      this.remove();
      throw error;
    }
    held.add(this);
  }

  close(): void {
    held.delete(this);
    try {
      this.simulation.close();
    } finally {
      this.remove();
    }
  }

  private remove(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
