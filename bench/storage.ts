import { Simulation } from '../sim/history/simulation.ts';
import { runRecorded } from './memory.ts';
import {
  copyOf,
  EVOLVED_TICK,
  evolved,
  interleaved,
  node,
  report,
  scratchFolder,
  secondsFor,
  spread,
  vivarium,
} from './support.ts';

export async function storage(): Promise<void> {
  const at = scratchFolder();
  const start = evolved('bots', {}, EVOLVED_TICK);
  const rows = [['12,000 ticks of the default world', 'time outside the ticks', 'snapshots']];
  for (const threads of [1, 2]) {
    const world = copyOf(start, threads);
    const step = world.step.bind(world);
    let ticking = 0;
    world.step = (): number => {
      const begun = performance.now();
      const work = step();
      ticking += performance.now() - begun;
      return work;
    };
    const simulation = Simulation.of(world);
    simulation.recordTo(at(`${threads}.vivarium`));
    const begun = performance.now();
    await runRecorded(simulation, 12_000);
    const share = 1 - ticking / (performance.now() - begun);
    rows.push([`threads: ${threads}`, `${(100 * share).toFixed(1)}%`, String(simulation.history.snapshots().length)]);
    simulation.close();
  }
  report(rows);
}

export function startUp(): void {
  const [bare, ours] = interleaved(15, [
    () => secondsFor(() => node('-e', '0')),
    () => secondsFor(() => vivarium('run', 'bots', '--ticks', 0)),
  ]);
  report([
    [`On Node ${node('-p', 'process.versions.node').trim()}`, 'seconds'],
    ['node -e 0', spread(bare, 3)],
    ['vivarium run bots --ticks 0', spread(ours, 3)],
    [
      'the difference',
      spread(
        ours.map((seconds, round) => seconds - bare[round]),
        3,
      ),
    ],
  ]);
}
