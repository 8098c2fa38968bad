// How long Save and Open keep frames waiting in the largest world. This process is the sim, and plays the page too.
import { statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { answerMain, answerPage } from '../sim/host/handlers.ts';
import { Host } from '../sim/host/host.ts';
import { type Benchmarks, median, report, scratchFolder } from './support.ts';

const SIDE = 4096;
/** The whole world, in about as many pixels as a window gives it. */
const VIEW_SIDE = 1024;
const FRAME_MS = 1000 / 60;

/** An urgent one is what the page asks for after a gesture, and as a world opens. */
function frameOf(host: Host, isUrgent: boolean): unknown {
  const view = { left: 0, top: 0, columns: VIEW_SIDE, rows: VIEW_SIDE, stride: SIDE / VIEW_SIDE };
  const colouring = host.current?.simulation.world.kind.colourings[0].name;
  return answerPage(host, 'frame', { sim: host.current?.sim, view, colouring, closeUp: false, isUrgent });
}

/** Asks for a frame a sixtieth of a second after the last has come, for as long as the call takes. */
async function framesDuring(host: Host, name: string, args: object): Promise<string[]> {
  // The window shows the world before the user asks for anything.
  await frameOf(host, false);
  const gaps: number[] = [];
  const start = performance.now();
  let isOver = false;
  const call = Promise.resolve(answerMain(host, name, args)).finally(() => {
    isOver = true;
  });
  for (let last = start; !isOver; last = performance.now()) {
    await delay(FRAME_MS);
    await frameOf(host, true);
    gaps.push(performance.now() - last);
  }
  await call;
  const seconds = (performance.now() - start) / 1000;
  await frameOf(host, false);
  const exactMs = performance.now() - start - 1000 * seconds;
  const times = [median(gaps), Math.max(...gaps.slice(0, -1)), Number(gaps.at(-1)), exactMs];
  return [seconds.toFixed(1), ...times.map((ms) => ms.toFixed(0))];
}

/** A young world is the hardest case, since each founder has a genome of its own. */
async function saveAndOpen(world: string): Promise<void> {
  const at = scratchFolder();
  const ignore = (): void => undefined;
  const host = new Host(at('runs'), { toPage: ignore, toMain: ignore, crash: console.error });
  answerPage(host, 'create', { world, options: { seed: 1, size: { width: SIDE, height: SIDE } } });
  const sim = host.current?.sim;
  answerPage(host, 'step', { sim });
  host.current?.activity.finishTick();
  const path = at('saved.vivarium');
  const saving = await framesDuring(host, 'save', { sim, path, overwrite: true });
  const opening = await framesDuring(host, 'open', { path });
  const megabytes = (statSync(path).size / 1e6).toFixed(0);
  report([
    [
      `${world}, 4,096 × 4,096, ${megabytes} MB`,
      'seconds',
      'usual gap between frames, ms',
      'longest',
      'the last',
      'then until exact',
    ],
    ['Save', ...saving],
    ['Open', ...opening],
  ]);
  host.close();
}

export const largeFileBenchmarks: Benchmarks = {
  'save-open': () => saveAndOpen('bots'),
  'wild-save-open': () => saveAndOpen('wild'),
};
