import { digestOf } from '../sim/core/digest.ts';
import type { World } from '../sim/core/world.ts';
import type { BotsSetup } from '../sim/worlds/bots/params.ts';
import { ReferenceBots } from '../sim/worlds/bots/reference.ts';
import { readScene } from '../sim/worlds/bots/scene.ts';
import { startNeighbour } from './neighbour.ts';
import { loadRelease } from './release.ts';
import { contentsOf, copyOf, EVOLVED_TICK, evolved, interleaved, rateOf, ratio, report, spread } from './support.ts';

const ROUNDS = 41;
/** One of each survey of the families and the diary falls into so many ticks, so a median leaves none of them out. */
const ROUND_TICKS = 250;
const LONG_ROUNDS = 15;
const HEADING = [`The default worlds from tick ${EVOLVED_TICK}`, 'million turns a second', ''];

export async function speed(): Promise<void> {
  const release = await loadRelease();
  const released = release.defaultBots();
  for (let tick = 0; tick < EVOLVED_TICK; tick++) released.step();
  const bots = evolved('bots', {}, EVOLVED_TICK, 1);
  const wild = evolved('wild', {}, EVOLVED_TICK, 1);
  const setup = bots.setup as BotsSetup;
  const reference = new ReferenceBots(setup, readScene(setup, contentsOf(bots)));
  const [plain, before, ofBots, ofWild] = interleaved(LONG_ROUNDS, [
    rateOf(reference, 4),
    ...[released, bots, wild].map((world) => rateOf(world, ROUND_TICKS)),
  ]);
  if (release.digestOf(released) !== digestOf(bots)) throw new Error('The release and this build disagree.');
  report([
    HEADING,
    ['bots, the reference', spread(plain, 2), ''],
    ['bots, release 0.1.0', spread(before, 1), ''],
    ['bots', spread(ofBots, 1), `${ratio(ofBots, before)} the release, and ${ratio(ofBots, plain)} the reference`],
    ['wild', spread(ofWild, 1), `a turn costs ${ratio(before, ofWild)} a bots turn of the release`],
  ]);
}

function threadsOf(name: string): string[][] {
  const start = evolved(name, {}, EVOLVED_TICK);
  const alone = copyOf(start, 1);
  const paired = copyOf(start, 2);
  const besideNeighbour = startNeighbour(name);
  const crowded = rateOf(copyOf(start, 1), ROUND_TICKS);
  const [one, two, ceiling] = interleaved(LONG_ROUNDS, [
    rateOf(alone, ROUND_TICKS),
    rateOf(paired, ROUND_TICKS),
    () => 2 * besideNeighbour(crowded),
  ]);
  if (digestOf(alone) !== digestOf(paired)) throw new Error('One thread and two disagree.');
  return [
    [`${name}, two worlds on a thread each`, spread(ceiling, 1), `${ratio(ceiling, one)} one thread`],
    [`${name}, two threads`, spread(two, 1), `${ratio(two, one)} one thread, and ${ratio(two, ceiling)} two worlds`],
  ];
}

export function threads(): void {
  report([HEADING, ...['bots', 'wild'].flatMap(threadsOf)]);
}

/** Whenever the followed bot has died, one near the middle takes its place. */
function followedRate(world: World, ticks: number): () => number {
  const middle = { x: world.setup.width >> 1, y: world.setup.height >> 2 };
  const step = (): number => {
    if (!world.selection()?.alive) world.select(middle, 16);
    return world.step();
  };
  return rateOf({ step, stats: () => world.stats() }, ticks);
}

export function following(): void {
  const rows = ['bots', 'wild'].map((name) => {
    const start = evolved(name, {}, EVOLVED_TICK);
    const measurements = [rateOf(copyOf(start, 1), 50), followedRate(copyOf(start, 1), 50)];
    const [alone, followed] = interleaved(2 * ROUNDS, measurements);
    return [name, ratio(alone, followed)];
  });
  report([['A tick on one thread', 'while a bot is followed'], ...rows]);
}

export function area(): void {
  const usual = copyOf(evolved('bots', {}, EVOLVED_TICK), 1);
  // Run on one thread from tick 0, so that its genotypes are laid out in memory as after a long run.
  const large = copyOf(evolved('bots', { size: { width: 1214, height: 683 } }, 0), 1);
  for (let tick = 0; tick < EVOLVED_TICK; tick++) large.step();
  const [small, big] = interleaved(ROUNDS, [rateOf(usual, 60), rateOf(large, 6)]);
  report([
    ['One thread', 'million turns a second', ''],
    ['384 × 216', spread(small, 1), ''],
    ['1,214 × 683', spread(big, 1), `a turn costs ${ratio(small, big)} as much`],
  ]);
}
