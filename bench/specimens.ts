// An undamaged file of each kind, with a function that classifies the result of reading a damaged copy.
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { Preferences } from '../main/preferences.ts';
import { digestOf } from '../sim/core/digest.ts';
import type { Params } from '../sim/core/params.ts';
import { createWorld, type WorldOptions } from '../sim/core/setup.ts';
import type { World } from '../sim/core/world.ts';
import { readGenomeFile, writeGenomeFile } from '../sim/files/genome-file.ts';
import { writePieces } from '../sim/files/replace.ts';
import { writeSceneFile } from '../sim/files/scene-file.ts';
import { readSourceFile } from '../sim/files/source-file.ts';
import { shippedCreatures } from '../sim/genetics/creatures.ts';
import { conditionsOf } from '../sim/genetics/genetics.ts';
import { ALL_EDITS, type Position } from '../sim/history/branch-path.ts';
import { Simulation } from '../sim/history/simulation.ts';
import { picturePieces } from '../sim/pictures/png.ts';
import { planPicture } from '../sim/pictures/shot.ts';
import { bots } from '../sim/worlds/bots/index.ts';
import { evolved, type Paths } from './support.ts';

/**
 * `altered` is for a scene, which people edit: it has no checksum, so a changed digit gives another valid file.
 * `wrong` means that the file opened with wrong contents and no warning.
 */
export type Reading = 'whole' | 'notice' | 'altered' | 'wrong';

export interface Specimen {
  readonly name: string;
  readonly bytes: Buffer;
  /** It throws where the file is refused. */
  read(path: string): Reading;
}

const SMALL_WORLDS: readonly (readonly [string, WorldOptions, Params, Params])[] = [
  ['bots', { size: { width: 48, height: 40 } }, { sunTop: 30 }, { upkeep: 3 }],
  ['stones', { size: { width: 8, height: 8 } }, { mutationRate: 0.25 }, { mutationRate: 0.5 }],
  ['life', { size: { width: 64, height: 64 } }, { rule: 'B36/S23' }, { rule: 'B3/S238' }],
];

const REWOUND: Position = { branch: 1, tick: 20, edits: ALL_EDITS };

const failOnDamage = (notice: string): never => {
  throw new Error(notice);
};

/** The file's current moment, and an earlier one that can be reached only by replay. */
function moments(path: string, onDamage: (notice: string) => void): string[] {
  const simulation = Simulation.open(path, { threads: 1, target: (file) => file.cursor(), onDamage });
  try {
    const now = digestOf(simulation.world);
    simulation.playhead.goTo(REWOUND, onDamage);
    return [now, digestOf(simulation.world)];
  } finally {
    simulation.close();
  }
}

/** Two branches and two edits. One file is saved, and the other lacks its last snapshot, as after a crash. */
function worldFiles(at: Paths): Specimen[] {
  return SMALL_WORLDS.flatMap(([name, options, first, second]) => {
    const simulation = Simulation.of(evolved(name, options, 0));
    const run = (ticks: number): string => {
      for (let tick = 0; tick < ticks; tick++) simulation.step();
      return digestOf(simulation.world);
    };
    simulation.saver.takesDueSnapshots = false;
    simulation.recordTo(at('crashed.vivarium'));
    run(10);
    simulation.editor.setParams(first);
    const rewound = run(10);
    run(10);
    simulation.saver.snapshot();
    simulation.playhead.goTo({ ...REWOUND, tick: 25 }, failOnDamage);
    simulation.editor.setParams(second);
    const truth = [run(15), rewound];
    simulation.commit();
    simulation.close();
    copyFileSync(at('crashed.vivarium'), at('saved.vivarium'));
    const saved = Simulation.open(at('saved.vivarium'), {
      threads: 1,
      target: (file) => file.cursor(),
      onDamage: failOnDamage,
    });
    saved.recordInPlace();
    saved.saver.snapshot();
    saved.close();
    const read = (path: string): Reading => {
      const notices: string[] = [];
      const found = moments(path, (notice) => notices.push(notice));
      return notices.length > 0 ? 'notice' : isDeepStrictEqual(found, truth) ? 'whole' : 'wrong';
    };
    return ['saved', 'crashed'].map((state) => ({
      name: `${state}-${name}.vivarium`,
      bytes: readFileSync(at(`${state}.vivarium`)),
      read,
    }));
  });
}

function sources(
  at: Paths,
  extension: string,
  write: (path: string, world: World) => void,
  other: Reading,
): Specimen[] {
  return SMALL_WORLDS.map(([kind, options]) => {
    const name = kind + extension;
    const world = evolved(kind, options, 30);
    write(at(name), world);
    const digest = digestOf(world);
    const read = (path: string): Reading =>
      digestOf(createWorld(readSourceFile(path), {}, 1)) === digest ? 'whole' : other;
    return { name, bytes: readFileSync(at(name)), read };
  });
}

function genomes(at: Paths): Specimen[] {
  return shippedCreatures(bots).map((creature, index) => {
    const name = `${index}.genome`;
    writeGenomeFile(at(name), creature);
    const read = (path: string): Reading =>
      isDeepStrictEqual(readGenomeFile(path, conditionsOf(bots).instructions).genome, creature.genome)
        ? 'whole'
        : 'wrong';
    return { name, bytes: readFileSync(at(name)), read };
  });
}

function preferences(at: Paths): Specimen[] {
  const name = 'preferences.json';
  rmSync(at(name), { force: true });
  const sound = new Preferences(at(name));
  sound.update({
    recentFiles: ['/worlds/meadow.vivarium'],
    window: { width: 1280, height: 800, maximised: false },
    place: { x: 40, y: 30 },
    textSize: 1.25,
  });
  const read = (path: string): Reading => {
    const { values, complaint } = new Preferences(path);
    return complaint ? 'notice' : isDeepStrictEqual(values, sound.values) ? 'whole' : 'wrong';
  };
  return [{ name, bytes: readFileSync(at(name)), read }];
}

const writePicture = (path: string, world: World): void =>
  writePieces(path, picturePieces(world, planPicture(world, { scale: 1 }), true));

export const SPECIMENS: Readonly<Record<string, (at: Paths) => Specimen[]>> = {
  'world files': worldFiles,
  pictures: (at) => sources(at, '.png', writePicture, 'wrong'),
  genomes,
  scenes: (at) => sources(at, '.json', writeSceneFile, 'altered'),
  preferences,
};
