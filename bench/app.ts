// Measurements in the real window.
import { availableParallelism } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { EVOLVED_TICK, ratio, report, scratchFolder, spread, vivarium } from './support.ts';
import { openWindow, runFlatOut } from './window.ts';

const at = scratchFolder();
let profiles = 0;

async function withWindow<T>(
  file: string,
  action: (page: Page, hide: (hidden: boolean) => Promise<void>) => Promise<T>,
): Promise<T> {
  const { app, page } = await openWindow(at(`profile-${profiles++}`), file);
  try {
    await page.locator('.notice', { hasText: 'Opened' }).waitFor({ state: 'detached' });
    return await action(page, (hidden) =>
      app.evaluate(({ BrowserWindow }, hide) => BrowserWindow.getAllWindows()[0][hide ? 'hide' : 'show'](), hidden),
    );
  } finally {
    await app.close();
  }
}

interface Stint {
  readonly ticks: number;
  readonly rate: number;
  /** From the key press until the sim's own answer is on the page. */
  readonly pauseMs: number;
}

function flatOut(file: string, seconds: number, isHidden: boolean): Promise<Stint> {
  return withWindow(file, async (page, hide) => {
    await runFlatOut(page);
    const start = performance.now();
    await hide(isHidden);
    await delay(1000 * seconds);
    await hide(false);
    const pressed = performance.now();
    await page.keyboard.press('Space');
    await page.keyboard.press('4');
    await page.locator('.digest').waitFor();
    const pauseMs = performance.now() - pressed;
    const ticks = Number((await page.locator('.status .tick').innerText()).replace(/\D/g, '')) - EVOLVED_TICK;
    return { ticks, rate: (1000 * ticks) / (pressed - start), pauseMs };
  });
}

/** Runs flat out for so many seconds in each round. */
export async function inWindow(seconds: number, isHidden: boolean = false): Promise<void> {
  const file = at('evolved.vivarium');
  const { threads: useful } = vivarium('run', 'bots', '--seed', 1, '--ticks', EVOLVED_TICK, '--out', file, '--force');
  const threads = Math.max(1, Math.min(useful, availableParallelism() - 1));
  const stints: Stint[] = [];
  const terminal: number[] = [];
  for (let round = 0; round < 5; round++) {
    const stint = await flatOut(file, seconds, isHidden);
    stints.push(stint);
    terminal.push(stint.ticks / vivarium('run', file, '--ticks', stint.ticks, '--threads', threads).seconds);
  }
  const rates = stints.map(({ rate }) => rate);
  const pauses = stints.map(({ pauseMs }) => pauseMs);
  report([
    [`The default bots, flat out for ${seconds} s; threads: ${threads}`, 'ticks a second', ''],
    ['command line, storing nothing', spread(terminal, 0), ''],
    [
      isHidden ? 'window, hidden' : 'window, with its charts',
      spread(rates, 0),
      `${ratio(rates, terminal)} the command line`,
    ],
    ['ms from Pause to the digest on the page', spread(pauses, 0), ''],
  ]);
}

/** Zooms in and out round a moving point, a step in each animation frame, and gives the milliseconds between frames. */
const TOUR = `new Promise((done) => {
  const canvas = document.querySelector('canvas.world');
  const times = [];
  requestAnimationFrame(function step(now) {
    const frame = times.push(now);
    const place = { clientX: 550 + 400 * Math.cos(frame / 20), clientY: 350 + 200 * Math.sin(frame / 20) };
    canvas.dispatchEvent(new WheelEvent('wheel', { deltaY: Math.floor(frame / 60) % 2 ? 25 : -25, ...place }));
    if (frame < 360) requestAnimationFrame(step);
    else done(times.slice(1).map((time, index) => time - times[index]));
  });
})`;

export async function drawing(): Promise<void> {
  const rows = [['Panning and zooming', 'frames a second', 'slowest 5% of frames, ms']];
  for (const size of ['384x216', '1024x1024', '4096x4096']) {
    const file = at(`${size}.vivarium`);
    vivarium('run', 'bots', '--seed', 1, '--size', size, '--ticks', 400, '--out', file);
    await withWindow(file, async (page) => {
      for (const state of ['paused', 'running']) {
        const gaps = (await page.evaluate<number[]>(TOUR)).sort((a, b) => a - b);
        const seconds = gaps.reduce((sum, gap) => sum + gap) / 1000;
        rows.push([
          `${size}, ${state}`,
          (gaps.length / seconds).toFixed(0),
          gaps[Math.floor(gaps.length * 0.95)].toFixed(0),
        ]);
        await page.keyboard.press('Space');
      }
    });
  }
  report(rows);
}
