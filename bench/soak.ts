// The default world at full speed in the real window, with each panel in turn. SOAK_MINUTES sets how long,
// SOAK_FROM names a file to go on from, and SOAK_COLLECT=1 collects the page's garbage before each sample.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { median, report, scratchFolder, vivarium } from './support.ts';
import { openWindow, runFlatOut, SIM_PROCESS, type Window } from './window.ts';

const MINUTES = Number(process.env.SOAK_MINUTES ?? 60);
/** Every panel is shown once in a round. */
const ROUND_MS = 60_000;
const PARTS = 6;

type Figures = Readonly<Record<string, number>>;

interface Sample {
  readonly tick: number;
  readonly bots: number;
  readonly simSeconds: number;
  readonly pageSeconds: number;
  readonly sizes: Figures;
}

async function sample({ app, page, tick }: Window, runs: string): Promise<Sample> {
  if (process.env.SOAK_COLLECT) await page.requestGC();
  const metrics = await app.evaluate(({ app }) => app.getAppMetrics());
  const named = (wanted: string): (typeof metrics)[number] | undefined =>
    metrics.find(({ type, name }) => type === wanted || name === wanted);
  const megabytes = (name: string): number => (named(name)?.memory.workingSetSize ?? 0) / 1024;
  return {
    tick: await tick(),
    bots: Number((await page.locator('.status .population').innerText()).replace(/\D/g, '')),
    simSeconds: named(SIM_PROCESS)?.cpu.cumulativeCPUUsage ?? 0,
    pageSeconds: named('Tab')?.cpu.cumulativeCPUUsage ?? 0,
    sizes: {
      'sim, MB': megabytes(SIM_PROCESS),
      'page, MB': megabytes('Tab'),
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

async function showEveryPanel(page: Page, until: number): Promise<void> {
  // Only for a moment, since following a bot slows the world down.
  await page.locator('canvas.world').click({ position: { x: 500, y: 250 } });
  await delay(1000);
  await page.keyboard.press('Escape');
  const tabs = await page.getByRole('tab').all();
  for (const [index, tab] of tabs.entries()) {
    await tab.click();
    await delay(Math.max(0, until - performance.now()) / (tabs.length - index));
  }
}

export async function soak(): Promise<void> {
  const at = scratchFolder();
  const runs = join(at('profile'), 'runs');
  vivarium('run', 'bots', '--seed', 1, '--ticks', 1, '--out', at('world.vivarium'));
  const window = await openWindow(at('profile'), process.env.SOAK_FROM ?? at('world.vivarium'));
  const rounds: Figures[] = [];
  try {
    await runFlatOut(window.page);
    const start = performance.now();
    let before = await sample(window, runs);
    for (let round = 1; round <= MINUTES; round++) {
      await showEveryPanel(window.page, start + round * ROUND_MS);
      const after = await sample(window, runs);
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
