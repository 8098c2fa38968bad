import { rmSync } from 'node:fs';
import { estimateInWorker, exportFilm } from '../sim/export/films/export-film.ts';
import { type FilmPlan, planFilm } from '../sim/export/films/plan.ts';
import { type FilmFormat, TIMING_LABELS } from '../sim/export/messages.ts';
import { Simulation } from '../sim/history/simulation.ts';
import { runRecorded } from './memory.ts';
import { type Benchmarks, EVOLVED_TICK, evolved, report, scratchFolder } from './support.ts';

const FORMATS: readonly FilmFormat[] = ['gif', 'avi', 'rawAvi', 'frames'];
const SHORT = 100;
const LONG = 1000;

interface Cost {
  readonly seconds: number;
  readonly bytes: number;
  readonly peakBytes: number;
}

async function costOf(plan: FilmPlan, path: string): Promise<Cost> {
  let peakBytes = 0;
  const onProgress = (): void => {
    peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
  };
  const start = performance.now();
  const { bytes } = await exportFilm(plan, path, { onProgress });
  const seconds = (performance.now() - start) / 1000;
  rmSync(path, { recursive: true });
  return { seconds, bytes, peakBytes };
}

async function films(): Promise<void> {
  const at = scratchFolder();
  const simulation = Simulation.of(evolved('bots', {}, EVOLVED_TICK));
  simulation.recordTo(at('a.vivarium'));
  await runRecorded(simulation, LONG);
  simulation.commit();
  const planOf = (format: FilmFormat, frames: number): FilmPlan => {
    const request = { format, withWorld: false, to: String(EVOLVED_TICK + frames - 1) };
    return planFilm(simulation.history, simulation.position.branch, request, TIMING_LABELS, 1);
  };
  const rows = [
    [
      `${LONG} frames of the default world`,
      'frames/s',
      'MB',
      'estimate ÷ size',
      `peak memory ÷ that of ${SHORT} frames`,
    ],
  ];
  for (const format of FORMATS) {
    const estimate = await estimateInWorker(planOf(format, LONG));
    const short = await costOf(planOf(format, SHORT), at('film'));
    const long = await costOf(planOf(format, LONG), at('film'));
    rows.push([
      format,
      (LONG / long.seconds).toFixed(0),
      (long.bytes / 1e6).toFixed(0),
      (estimate.bytes / long.bytes).toFixed(2),
      (long.peakBytes / short.peakBytes).toFixed(2),
    ]);
  }
  report(rows);
  simulation.close();
}

export const filmsBenchmarks: Benchmarks = { films };
