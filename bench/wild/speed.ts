import { copyOf, EVOLVED_TICK, evolved, interleaved, rateOf, ratio, report, spread } from '../support.ts';

const ROUNDS = 21;

export function wildSpeed(): void {
  const bots = evolved('bots', {}, EVOLVED_TICK);
  const wild = evolved('wild', {}, EVOLVED_TICK);
  const worlds = [copyOf(bots, 1), copyOf(wild, 1), copyOf(wild, 2)];
  const [ofBots, one, two] = interleaved(
    ROUNDS,
    worlds.map((world) => rateOf(world, 40)),
  );
  report([
    [`The default worlds from tick ${EVOLVED_TICK}`, 'million turns a second', ''],
    ['bots, one thread', spread(ofBots, 1), ''],
    ['wild, one thread', spread(one, 1), `a turn costs ${ratio(ofBots, one)} a bots turn`],
    ['wild, two threads', spread(two, 1), `${ratio(two, one)} one thread`],
  ]);
}
