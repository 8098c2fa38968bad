import { readFileSync, writeFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { COMMIT_INTERVAL_MS, Simulation } from '../sim/history/simulation.ts';
import { EVOLVED_TICK, evolved, report, scratchFolder } from './support.ts';

const SIDE = 2048;
const SNAPSHOTS = 6;
const TICKS_BETWEEN_SNAPSHOTS = 20;

const peakBytes = (): number => process.resourceUsage().maxRSS * 1024;

/** Only Linux can start a process's peak afresh. */
function peakDuring(action: () => void): number {
  writeFileSync('/proc/self/clear_refs', '5');
  action();
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]) * 1024;
}

/** Runs and records as the command line does. */
export async function runRecorded(simulation: Simulation, ticks: number): Promise<void> {
  let keptAt = performance.now();
  for (let tick = 0; tick < ticks; tick++) {
    simulation.step();
    if (performance.now() - keptAt < COMMIT_INTERVAL_MS) continue;
    simulation.commit();
    keptAt = performance.now();
    await nextTurn();
  }
}

export async function memoryOf(name: string, ticks: number = EVOLVED_TICK): Promise<void> {
  const before = process.memoryUsage.rss();
  const row = (label: string, bytes: number): string[] => [
    label,
    (bytes / 1e6).toFixed(0),
    ((bytes - before) / SIDE / SIDE).toFixed(1),
  ];
  const rows = [['2,048 × 2,048', 'process, MB', 'bytes a cell, less the empty process'], row('empty process', before)];
  const world = evolved(name, { size: { width: SIDE, height: SIDE } }, ticks);
  rows.push(row('peak, from its birth', peakBytes()), row(`at tick ${ticks}`, process.memoryUsage.rss()));
  const simulation = Simulation.of(world);
  simulation.recordTo(scratchFolder()('large.vivarium'));
  // Snapshots are taken here, so that the memory can be read just before each.
  simulation.saver.takesDueSnapshots = false;
  for (let snapshot = 1; snapshot <= SNAPSHOTS; snapshot++) {
    await runRecorded(simulation, TICKS_BETWEEN_SNAPSHOTS);
    const between = process.memoryUsage.rss();
    const peak = peakDuring(() => simulation.saver.snapshot());
    const growth = (100 * (peak - between)) / (between - before);
    rows.push(row(`before snapshot ${snapshot}`, between), row(`its peak, ${growth.toFixed(1)}% more`, peak));
  }
  report(rows);
  simulation.close();
}
