// Planted cases for "Why did they win?", in which the true cause is known.
import { createWorld, type Scene } from '../sim/core/setup.ts';
import { GENES, type Genome } from '../sim/genetics/genome.ts';
import { Simulation } from '../sim/history/simulation.ts';
import type { Why } from '../sim/why/messages.ts';
import { subjectOf } from '../sim/why/subject.ts';
import { whyDidTheyWin } from '../sim/why/why.ts';
import { kindNamed } from '../sim/worlds/registry.ts';
import { type Benchmarks, type Paths, report, scratchFolder } from './support.ts';

/** The method and the cases were tuned on seeds below 2,000. */
const FIRST_SEED = 2001;
const CASES = 20;
const RELEASE_TICK = 200;
const SURVEY_TICKS = 50;
/** A run ends when a planted line holds this share of the world. One that has not by the last tick is no case. */
const TAKEOVER = 0.6;
const LAST_TICK = 5000;
const NEUTRAL_LINES = 6;
/** No program here reaches it. */
const UNREAD_GENE = 40;

type Changes = Readonly<Record<number, number>>;

interface Habitat {
  readonly world: string;
  readonly params: Scene['params'];
  readonly resident: Genome;
  readonly helpful: readonly [gene: number, value: number];
  /** Changes that ride along with the helpful one: they are read, and neither help nor harm. */
  readonly decoys: Changes;
}

const changed = (genome: Genome, changes: Changes): Genome =>
  Array.from({ length: GENES }, (_, position) => changes[position] ?? genome[position] ?? 0);

const HABITATS: readonly Habitat[] = [
  {
    // It basks, rests twice and breeds. The mutant basks in place of one rest, and jumps back to the start in two steps.
    world: 'bots',
    params: { edges: 'torus', sunTop: 24, sunBottom: 24, sunPace: 0, foodRain: 0, rotTicks: 2, maxAge: 30 },
    resident: [20, 0, 0, 30, 2, 59, 58, 57],
    helpful: [1, 20],
    decoys: { 6: 1 },
  },
  {
    // Grass that rests whenever it cannot grow a leaf. The mutant does not, and has a flavour that no grazer tastes.
    world: 'wild',
    params: { relief: 20, maxAge: 100 },
    resident: [25, 1, 0, 45, 44, 59, 30, 1, 56],
    helpful: [2, 1],
    decoys: { 61: 20 },
  },
];

/** Runs a scene until a planted line has taken over, and asks why. Null if none does. */
async function ask(path: string, scene: Scene, isPlanted: (genome: Genome) => boolean): Promise<Why | null> {
  const simulation = Simulation.of(createWorld(scene, {}, 1));
  simulation.recordTo(path);
  const { world } = simulation;
  const winner = (): number | undefined =>
    world
      .descent?.()
      .clades.find(
        ({ family, shares }) => family && isPlanted(family.founder.genome) && Number(shares.at(-1)) >= TAKEOVER,
      )?.id;
  while (winner() === undefined && world.setup.tick < LAST_TICK && !world.ending()) {
    for (let tick = 0; tick < SURVEY_TICKS; tick++) simulation.step();
  }
  simulation.commit();
  const family = winner();
  const subject = family === undefined ? null : subjectOf(simulation, family);
  simulation.close();
  return subject && whyDidTheyWin(subject);
}

function helpfulCase(
  paths: Paths,
  { world, params, resident, helpful, decoys }: Habitat,
  seed: number,
): Promise<Why | null> {
  const [gene, value] = helpful;
  const genome = changed(resident, { ...decoys, [UNREAD_GENE]: 7, [gene]: value });
  const area = { x: 16, y: 16, radius: 4 };
  const changes = [{ kill: { share: 1, area } }, { release: { genome, count: 12, area } }];
  const scene: Scene = {
    kind: kindNamed(world),
    seed,
    width: 32,
    height: 32,
    params: { ...params, mutationRate: 0.01 },
    contents: { founders: [resident], changes: changes.map((change) => ({ tick: RELEASE_TICK, ...change })) },
  };
  return ask(paths(`helpful-${world}-${seed}.vivarium`), scene, (founder) => founder.join() === genome.join());
}

/** Lines that differ only in a gene that is never read, of which chance makes one take over. */
function neutralCase(paths: Paths, { world, params, resident }: Habitat, seed: number): Promise<Why | null> {
  const founders = Array.from({ length: NEUTRAL_LINES }, (_, line) => changed(resident, { [UNREAD_GENE]: line + 1 }));
  const scene: Scene = {
    kind: kindNamed(world),
    seed,
    width: 16,
    height: 16,
    params: { ...params, mutationRate: 0 },
    contents: { founders },
  };
  return ask(paths(`neutral-${world}-${seed}.vivarium`), scene, () => true);
}

async function planted(): Promise<void> {
  const paths = scratchFolder();
  const rows = [['World', 'Planted', 'Takeovers', 'selection', 'luck', 'unclear', 'Its gene named', 'Another named']];
  for (const habitat of HABITATS) {
    for (const [name, plant] of [
      ['a helpful gene', helpfulCase],
      ['an unread gene', neutralCase],
    ] as const) {
      const answers: Why[] = [];
      for (let seed = FIRST_SEED; answers.length < CASES; seed++) {
        const why = await plant(paths, habitat, seed);
        console.log(`${habitat.world}, ${name}, seed ${seed}: ${why?.sentences.join(' ') ?? 'No takeover.'}`);
        if (why) answers.push(why);
      }
      const cause = plant === helpfulCase ? habitat.helpful[0] : UNREAD_GENE;
      const count = (holds: (why: Why) => boolean): string => String(answers.filter(holds).length);
      rows.push([
        habitat.world,
        name,
        count(() => true),
        ...['selection', 'luck', 'unclear'].map((each) => count(({ verdict }) => verdict === each)),
        count(({ genes }) => genes.includes(cause)),
        count(({ genes }) => genes.some((gene) => gene !== cause)),
      ]);
    }
  }
  report(rows);
}

export const whyBenchmarks: Benchmarks = { why: planted };
