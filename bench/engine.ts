import { digestOf } from '../sim/core/digest.ts';
import type { BotsSetup } from '../sim/worlds/bots/params.ts';
import { ReferenceBots } from '../sim/worlds/bots/reference.ts';
import { readScene } from '../sim/worlds/bots/scene.ts';
import { startNeighbour } from './neighbour.ts';
import { contentsOf, copyOf, EVOLVED_TICK, evolved, interleaved, rateOf, ratio, report, spread } from './support.ts';

const ROUNDS = 41;

export function speed(): void {
  const start = evolved('bots', {}, EVOLVED_TICK);
  const setup = start.setup as BotsSetup;
  const reference = new ReferenceBots(setup, readScene(setup, contentsOf(start)));
  const alone = copyOf(start, 1);
  const paired = copyOf(start, 2);
  const besideNeighbour = startNeighbour();
  const crowded = rateOf(copyOf(start, 1), 40);
  const measurements = [
    rateOf(reference, 4),
    rateOf(alone, 40),
    rateOf(paired, 40),
    () => 2 * besideNeighbour(crowded),
  ];
  const [plain, one, two, ceiling] = interleaved(ROUNDS, measurements);
  if (digestOf(alone) !== digestOf(paired)) throw new Error('One thread and two disagree.');
  report([
    [`The default world from tick ${EVOLVED_TICK}`, 'million turns a second', ''],
    ['reference', spread(plain, 2), ''],
    ['engine, one thread', spread(one, 1), `${ratio(one, plain)} the reference`],
    ['engine, two threads', spread(two, 1), `${ratio(two, one)} one thread, with the same digest`],
    [
      'two worlds, a thread each',
      spread(ceiling, 1),
      `${ratio(ceiling, one)} one thread: the most that two can make here`,
    ],
  ]);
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
