// How long the real window takes to answer a pan, a zoom, Pause and a click.
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { formatCount } from '../sim/core/numbers.ts';
import { type Benchmarks, median, report, scratchFolder, vivarium } from './support.ts';
import { openWindow, runFlatOut, type Window } from './window.ts';

const at = scratchFolder();

/**
 * Gives the page `nextAnswer`, which resolves to the milliseconds from the next event of a type until the first frame
 * that was asked for after it has been drawn. It listens in on the channel to the sim.
 */
const STOPWATCH = `(() => {
  const post = MessagePort.prototype.postMessage;
  const ports = new WeakSet();
  let watch = null;
  const onReply = ({ data }) => {
    if (!watch?.asked.has(data.i) || !data.r) return;
    const { start, done } = watch;
    watch = null;
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  };
  MessagePort.prototype.postMessage = function (message) {
    if (message.m === 'frame') watch?.asked.add(message.i);
    if (!ports.has(this)) this.addEventListener('message', onReply);
    ports.add(this);
    post.call(this, message);
  };
  window.nextAnswer = (type) =>
    new Promise((done) => {
      const begin = ({ timeStamp }) => (watch = { start: timeStamp, asked: new Set(), done });
      addEventListener(type, begin, { capture: true, once: true });
    });
})()`;

const PLACE = { x: 400, y: 300 };
/** Between gestures, so that they meet every part of a tick. */
const REST_MS = 70;
const MOST_RUNNING_MS = 40_000;

async function timed(page: Page, type: string, action: () => Promise<void>): Promise<number> {
  await delay(REST_MS * Math.random());
  await page.evaluate(`void (window.answer = nextAnswer('${type}'))`);
  await action();
  return page.evaluate<number>('answer');
}

/** Each leaves the world running as it was. `way` is 1 or -1, in turn. */
const GESTURES: Readonly<Record<string, (page: Page, way: number) => Promise<number>>> = {
  async pan(page, way) {
    await page.mouse.down();
    const ms = await timed(page, 'pointermove', () => page.mouse.move(PLACE.x + (way > 0 ? 40 : 0), PLACE.y));
    await page.mouse.up();
    return ms;
  },
  zoom: (page, way) => timed(page, 'wheel', () => page.mouse.wheel(0, -40 * way)),
  async Pause(page) {
    const ms = await timed(page, 'keydown', () => page.keyboard.press('Space'));
    await page.keyboard.press('Space');
    return ms;
  },
  async click(page) {
    await page.mouse.down();
    const ms = await timed(page, 'pointerup', () => page.mouse.up());
    await page.keyboard.press('Escape');
    return ms;
  },
};

const HEADINGS = Object.keys(GESTURES).map((name) => `${name}, ms`);

/** Makes the gestures in turn for as long as `work` takes. Gives the median and the worst of each, and their number. */
async function answersDuring(page: Page, work: Promise<unknown>): Promise<string[]> {
  let isOver = false;
  const over = work.finally(() => {
    isOver = true;
  });
  const gestures = Object.values(GESTURES).map((make) => ({ make, times: [] as number[] }));
  await page.mouse.move(PLACE.x, PLACE.y);
  for (let way = 1; !isOver; way = -way) {
    for (const { make, times } of gestures) times.push(await make(page, way));
  }
  await over;
  const cells = gestures.map(({ times }) => `${median(times).toFixed(0)}, worst ${Math.max(...times).toFixed(0)}`);
  return [...cells, String(gestures[0].times.length)];
}

async function zoomIn(page: Page, steps: number): Promise<void> {
  for (let step = 0; step < steps; step++) await page.keyboard.press('+');
  await delay(500);
}

/**
 * Gives the page `nextNotice`, which resolves to the text of the next notice, however briefly that is shown. The old
 * ones are dismissed first, since a notice with the same text as one of them would change nothing on the page.
 */
const WATCH_NOTICES = `(async () => {
  const shown = () => document.querySelector('.notice.info, .notice.error');
  while (shown()) {
    shown().querySelector('button').click();
    await new Promise(requestAnimationFrame);
  }
  window.nextNotice = new Promise((done) =>
    new MutationObserver((_, observer) => {
      if (!shown()) return;
      observer.disconnect();
      done(shown().textContent);
    }).observe(document.body, { childList: true, subtree: true }),
  );
})()`;

/** Resolves once the window tells that the command is done. */
async function fileCommand({ app, page }: Window, command: string, path: string, notice: string): Promise<void> {
  await page.evaluate(WATCH_NOTICES);
  await app.evaluate(
    ({ dialog, Menu }, [id, filePath]) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
      Menu.getApplicationMenu()?.getMenuItemById(id)?.click();
    },
    [command, path],
  );
  const told = await page.evaluate<string>('nextNotice');
  if (!told.startsWith(notice)) throw new Error(told);
}

async function inWild(size: string, ticks: number, measure: (window: Window) => Promise<string[][]>): Promise<void> {
  const file = at('wild.vivarium');
  vivarium('run', 'wild', '--seed', 1, '--size', size, '--ticks', ticks, '--out', file);
  const window = await openWindow(at('profile'), file);
  try {
    const sides = size.split('x').map((side) => formatCount(Number(side)));
    await window.page.locator('.status .seed', { hasText: sides.join(' × ') }).waitFor();
    await window.page.locator('.notice', { hasText: 'Opened' }).waitFor({ state: 'detached' });
    await window.page.evaluate(STOPWATCH);
    report([[`The wild, ${size}`, ...HEADINGS, 'times each'], ...(await measure(window))]);
  } finally {
    await window.app.close();
  }
}

/** From tick 15 to tick 65 it has about a million bots, and tick 50 has a survey. */
const largeWorld = (): Promise<void> =>
  inWild('2048x2048', 15, async (window) => {
    const { page } = window;
    const untilTick = async (tick: number): Promise<void> => {
      const end = performance.now() + MOST_RUNNING_MS;
      while ((await window.tick()) < tick && performance.now() < end) await delay(500);
      console.log((await page.locator('.status').innerText()).replace(/\s+/g, ' '));
    };
    await zoomIn(page, 1);
    await runFlatOut(page);
    return [
      ['running', ...(await answersDuring(page, untilTick(60)))],
      ['saving', ...(await answersDuring(page, fileCommand(window, 'saveAs', at('saved.vivarium'), 'Saved')))],
      ['opening', ...(await answersDuring(page, fileCommand(window, 'open', at('wild.vivarium'), 'Opened')))],
    ];
  });

/** From where the animals take shape, to where the plants have faded in and beyond. */
const closeUp = (): Promise<void> =>
  inWild('384x216', 600, async ({ page }) => {
    await page.keyboard.press('Space');
    await zoomIn(page, 1);
    const rows: string[][] = [];
    for (let steps = 2; steps <= 5; steps++) {
      await zoomIn(page, 1);
      rows.push([`running, ${steps} steps closer`, ...(await answersDuring(page, delay(6000)))]);
    }
    return rows;
  });

export const answerBenchmarks: Benchmarks = { 'large-world': largeWorld, 'close-up': closeUp };
