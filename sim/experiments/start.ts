// The saved world or scene that a plan starts from.

import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { digestOf } from '../core/digest.ts';
import { InputError, within } from '../core/errors.ts';
import { createWorld, type Scene } from '../core/setup.ts';
import { restoreSnapshot, saveSnapshot } from '../core/snapshot.ts';
import { strainsNamedIn, strainsOf } from '../core/strains/strains.ts';
import type { World } from '../core/world.ts';
import { replaceFile, writeText } from '../files/replace.ts';
import { sceneFrom } from '../files/scene-file.ts';
import { isWorldFile, WORLD_EXTENSION } from '../files/sniff.ts';
import { readSourceFile } from '../files/source-file.ts';
import type { Position } from '../history/branch-path.ts';
import { branchNamed, momentAt } from '../history/branches.ts';
import { Simulation } from '../history/simulation.ts';
import type { WorldFile } from '../history/world-file.ts';
import { kindNamed } from '../worlds/registry.ts';
import type { Start } from './plan.ts';
import type { StartRequest } from './read-plan.ts';

export const startAt = (world: World): Start => ({
  world: world.kind.name,
  tick: world.setup.tick,
  identity: digestOf(world) + (world.strains?.fingerprint() ?? ''),
  strains: strainsOf(world),
  setup: world.setup,
  // Copied, since a chunk is valid only until the next one is read.
  chunks: Array.from(saveSnapshot(world), (chunk) => new Uint8Array(chunk)),
});

/** `source` is all that the scene was read from. */
function sceneFacts(scene: Scene, source: string | Buffer): Pick<Start, 'world' | 'tick' | 'identity' | 'strains'> {
  const identity = createHash('sha256').update(source).digest('hex');
  return { world: scene.kind.name, tick: scene.tick ?? 0, identity, strains: strainsNamedIn(scene.contents ?? {}) };
}

/** For a scene that is in no file. It has the identity of the file that `writeStart` makes of it. */
export function startOfScene(json: object): Start & { readonly text: string } {
  const text = `${JSON.stringify(json)}\n`;
  return { ...sceneFacts(sceneFrom(json), text), text };
}

function startInWorldFile({ from, at, branch }: StartRequest): Start {
  const target = (file: WorldFile): Position => momentAt(file, branchNamed(file, branch), 'at', at);
  // Damage needs no notice, since replay from an earlier snapshot gives the same world.
  const simulation = Simulation.open(from, { threads: 1, target, onDamage: () => undefined });
  try {
    return startAt(simulation.world);
  } finally {
    simulation.close();
  }
}

export function openStart(request: StartRequest): Start {
  const { from: path, at, branch } = request;
  if (isWorldFile(path)) return startInWorldFile(request);
  if ((at ?? branch) !== undefined)
    throw new InputError(`at and branch need a world file, and ${path} has no history.`);
  const scene = readSourceFile(path);
  if (scene.restore) return startAt(createWorld(scene, {}, 1));
  return { ...within(path, () => sceneFacts(scene, readFileSync(path))), path };
}

/** Gives the scene for a seed. A saved world also continues under the run's seed, not its own. */
export function scenesOf(start: Start): (seed: number) => Scene {
  if (!('chunks' in start)) {
    const scene = 'path' in start ? readSourceFile(start.path) : sceneFrom(JSON.parse(start.text));
    return (seed) => ({ ...scene, seed });
  }
  const kind = kindNamed(start.world);
  return (seed) => {
    const setup = { ...start.setup, seed };
    return { kind, ...setup, restore: (threads) => restoreSnapshot(kind, setup, start.chunks.values(), threads) };
  };
}

export function extensionOf(start: Start): string {
  if ('chunks' in start) return WORLD_EXTENSION;
  return 'path' in start ? extname(start.path) : '.json';
}

/** A saved world is written without its history. */
export function writeStart(path: string, start: Start): void {
  if ('path' in start) {
    replaceFile(path, (temp) => copyFileSync(start.path, temp));
    return;
  }
  if ('text' in start) {
    writeText(path, [start.text]);
    return;
  }
  const simulation = Simulation.of(createWorld(scenesOf(start)(start.setup.seed), {}, 1));
  try {
    simulation.recordTo(path);
  } finally {
    simulation.close();
  }
}
