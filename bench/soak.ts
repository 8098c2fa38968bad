// A world in the real window for an hour, with every view shown once a minute. See docs/dev/faults.md for the settings.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import { VIEWS } from './soak-views.ts';
import { median, report, scratchFolder, vivarium } from './support.ts';
import { openWindow, SIM_PROCESS, type Window } from './window.ts';

const MINUTES = Number(process.env.SOAK_MINUTES ?? 60);
/** The arguments of `vivarium run` that make the world. */
const SOURCE = (process.env.SOAK_WORLD ?? 'wild').split(' ');
/** Every view is shown once in a round. */
const ROUND_MS = 1000 * Number(process.env.SOAK_ROUND_SECONDS ?? 60);
/** In ticks a second. Without one the world runs flat out. */
const SPEED = process.env.SOAK_SPEED ? Number(process.env.SOAK_SPEED) : undefined;
const PARTS = 6;

type Figures = Readonly<Record<string, number>>;

interface Sample {
  readonly tick: number;
  readonly bots: number;
  readonly simSeconds: number;
  readonly pageSeconds: number;
  readonly sizes: Figures;
}

/** What the page still holds once its garbage is collected. */
async function heldBy(devtools: CDPSession): Promise<Figures> {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return {
    'page heap, kB': (usedSize + embedderHeapUsedSize + backingStorageSize) / 1024,
    'DOM nodes': nodes,
    listeners: jsEventListeners,
  };
}

async function sample({ app, page, tick }: Window, devtools: CDPSession, runs: string): Promise<Sample> {
  const held = await heldBy(devtools);
  const metrics = await app.evaluate(({ app }) => app.getAppMetrics());
  const named = (wanted: string): (typeof metrics)[number] | undefined =>
    metrics.find(({ type, name }) => type === wanted || name === wanted);
  const megabytes = (name: string): number => (named(name)?.memory.workingSetSize ?? 0) / 1024;
  const counts = (await page.locator('.status .population').innerText()).match(/[\d,]+/g) ?? [];
  return {
    tick: await tick(),
    bots: counts.reduce((sum, count) => sum + Number(count.replaceAll(',', '')), 0),
    simSeconds: named(SIM_PROCESS)?.cpu.cumulativeCPUUsage ?? 0,
    pageSeconds: named('Tab')?.cpu.cumulativeCPUUsage ?? 0,
    sizes: {
      'sim, MB': megabytes(SIM_PROCESS),
      'page, MB': megabytes('Tab'),
      ...held,
      'main, MB': megabytes('Browser'),
      'graphics, MB': megabytes('GPU'),
      'file, MB': readdirSync(runs).reduce(
        (sum, name) => sum + (statSync(join(runs, name), { throwIfNoEntry: false })?.size ?? 0) / 2 ** 20,
        0,
      ),
    },
  };
}

/** Speeds are by the sim's own processor time, so that other work on the machine does not show in them. */
function figuresOf(before: Sample, after: Sample): Figures {
  const rate = (after.tick - before.tick) / (after.simSeconds - before.simSeconds);
  return {
    tick: after.tick,
    bots: after.bots,
    'ticks a CPU second': rate,
    'ns a bot and tick': 2e9 / rate / (before.bots + after.bots),
    'page, CPU seconds': after.pageSeconds - before.pageSeconds,
    ...after.sizes,
  };
}

async function showEveryView(window: Window, until: number): Promise<void> {
  for (const [index, show] of VIEWS.entries()) {
    await show(window, () => delay(Math.max(0, until - performance.now()) / (VIEWS.length - index)));
  }
}

/** From the slowest speed, so that it does not matter which the file had. */
async function play({ page }: Window, speed: number | undefined): Promise<void> {
  const slider = page.getByRole('slider', { name: 'Speed' });
  await slider.press(speed === undefined ? 'End' : 'Home');
  while (Number.parseInt((await page.locator('.pace').innerText()).replace(',', ''), 10) < Number(speed)) {
    await slider.press('ArrowRight');
  }
  await page.getByRole('button', { name: 'Play', exact: true }).click();
}

export async function soak(): Promise<void> {
  const at = scratchFolder();
  const runs = join(at('profile'), 'runs');
  vivarium('run', ...SOURCE, '--seed', 1, '--ticks', 1, '--out', at('world.vivarium'));
  const window = await openWindow(at('profile'), process.env.SOAK_FROM ?? at('world.vivarium'));
  const rounds: Figures[] = [];
  try {
    const devtools = await window.page.context().newCDPSession(window.page);
    if (SPEED !== 0) await play(window, SPEED);
    const start = performance.now();
    let before = await sample(window, devtools, runs);
    for (let round = 1; round <= MINUTES; round++) {
      await showEveryView(window, start + round * ROUND_MS);
      const after = await sample(window, devtools, runs);
      const figures = figuresOf(before, after);
      console.log(
        [`minute ${round}`, ...Object.entries(figures).map(([name, value]) => `${name} ${value.toFixed(0)}`)].join(
          '; ',
        ),
      );
      rounds.push(figures);
      before = after;
    }
    const errors = [...window.errors, ...(await window.page.locator('.notice.error').allInnerTexts())];
    console.log(`Errors in the page: ${errors.join('; ') || 'none'}`);
    if (errors.length > 0) process.exitCode = 1;
  } finally {
    await window.app.close();
  }
  const length = Math.ceil(MINUTES / PARTS);
  const starts = [...rounds.keys()].filter((round) => round % length === 0);
  report([
    ['Medians of minutes', ...starts.map((first) => `${first + 1}–${Math.min(MINUTES, first + length)}`)],
    ...Object.keys(rounds[0]).map((name) => [
      name,
      ...starts.map((first) => median(rounds.slice(first, first + length).map((each) => each[name])).toFixed(0)),
    ]),
  ]);
}
