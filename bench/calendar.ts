// What a calendar full of repeating changes costs a tick in which none is due.
import type { World } from '../sim/core/world.ts';
import { calendarOf } from '../sim/history/edits.ts';
import { copyOf, evolved, interleaved, median, ratio, report } from './support.ts';

const CHANGES = 1000;
const ROUNDS = 41;
const TICKS_PER_ROUND = 100;
/** The smaller the world, the more a cost for each change would show. */
const SIZE = { width: 64, height: 48 };

/** Each is made once, and changes nothing, so that the two worlds stay alike. Then it waits to be repeated. */
function withRepeatingChanges(world: World): World {
  const add = Array.from({ length: CHANGES }, (_, index) => ({ every: 1_000_000 + index, kill: { share: 0 } }));
  calendarOf(world).plan({ add, remove: [] })();
  return world;
}

/** In microseconds of CPU time. */
const tickCostOf = (world: World) => (): number => {
  const start = process.cpuUsage();
  for (let tick = 0; tick < TICKS_PER_ROUND; tick++) world.step();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / TICKS_PER_ROUND;
};

export function calendar(): void {
  const rows = ['bots', 'wild'].map((name) => {
    const world = evolved(name, { size: SIZE }, 100);
    const worlds = [copyOf(world, 1), withRepeatingChanges(copyOf(world, 1))];
    const [none, full] = interleaved(ROUNDS, worlds.map(tickCostOf));
    const { calendar } = worlds[1];
    const figures = [worlds[1].stats().population, calendar?.pending.length].map(String);
    return [name, ...figures, median(none).toFixed(1), median(full).toFixed(1), ratio(full, none)];
  });
  report([['CPU µs for a tick', 'bots at the end', 'changes', 'with none', 'with them', 'ratio'], ...rows]);
}
