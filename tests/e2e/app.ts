// Drives the real app. Only the system's dialogs are stood in for.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { _electron } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { blankMetadata, Runs } from '../../sim/host/runs.ts';
import { sandboxFlags } from '../../sim/runtime/sandbox.ts';
import { WORLD_KINDS } from '../../sim/worlds/registry.ts';
import { recorded } from '../history/support.ts';
import { userEnv } from '../support/cli.ts';
import { newFolder, removeFolder } from '../support/worlds.ts';

const BOTS = WORLD_KINDS.find(({ name }) => name === 'bots');

const TINY = { seed: 1_000_000, width: 16, height: 16 };
const USUAL_SIZE = { width: 96, height: 64 };

export const ROOT_FLAGS = sandboxFlags();
/** Only the canvas is drawn by the emulated graphics card, which takes twice as long over a whole window. */
export const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'];
export const CHECKOUT = { program: process.env.TEST_ELECTRON, first: [resolve('.')] };

/** No process here lives long enough to repay the optimising compiler, and no core is free to collect garbage on. */
const SHORT_LIVED = '--js-flags=--no-turbofan --single-threaded-gc --initial-old-space-size=128';

/** An Electron without WebGL would try for it again at every start. */
const gpuFlags = (program) =>
  program === CHECKOUT.program && program !== process.env.TEST_ELECTRON_WEBGL ? ['--disable-gpu'] : [];

/** Makes a profile with a small window, and no run yet. */
export function smallWindowProfile(folder) {
  mkdirSync(folder, { recursive: true });
  const window = { width: 1100, height: 700, maximised: false };
  writeFileSync(join(folder, 'preferences.json'), JSON.stringify({ window }));
  return folder;
}

/**
 * Makes a profile that opens on a paused world of bots in a small window: a tiny one, unless `scene` gives another. A first
 * start runs a large world in a large window, which without a graphics card keeps two cores busy.
 */
export const pausedProfile = (folder, scene = TINY) => profileWith(folder, scene, false);

export const runningProfile = (folder) => profileWith(folder, TINY, true);

function profileWith(folder, scene, running) {
  const runs = new Runs(join(smallWindowProfile(folder), 'runs'));
  recorded(runs.placeFor('first'), { ...USUAL_SIZE, ...scene }).close();
  runs.writeMetadata('first', { ...blankMetadata(), running });
  return folder;
}

/** The app is closed after the test, or whenever `closeLater` arranges. */
export async function launch(
  profile,
  { program, first, tour, env, awaited = ['.status', 'Tick'], closeLater = onTestFinished } = CHECKOUT,
  ...args
) {
  const app = await _electron.launch({
    executablePath: program,
    // Playwright would turn it off.
    chromiumSandbox: true,
    args: [...first, ...ROOT_FLAGS, ...gpuFlags(program), SHORT_LIVED, `--user-data-dir=${profile}`, ...args],
    env: { ...userEnv, ...env },
  });
  const page = await app.firstWindow();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  closeLater(() =>
    app
      .evaluate(({ dialog }) => {
        dialog.showMessageBox = async () => ({ response: 1 });
      })
      .then(() => app.close())
      .catch(() => undefined),
  );

  const driver = {
    app,
    page,
    faults,
    profile,
    stage: page.locator('canvas.world'),
    button: (name) => page.getByRole('button', { name, exact: true }),
    tab: (name) => page.getByRole('tab', { name }).click(),
    menu: (id) => app.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id),
    text: (selector) => page.locator(selector).innerText(),
    tick: async () => Number((await driver.text('.status .tick')).replace(/\D/g, '')),
    untilTick: (tick) => expect.poll(driver.tick).toBeGreaterThanOrEqual(tick),
    untilText: (selector, text) =>
      expect.poll(async () => (await page.locator(selector).allInnerTexts()).join('\n')).toContain(text),

    untilSeed: (seed) =>
      expect.poll(async () => (await driver.text('.status .seed')).split('seed ')[1]).toBe(String(seed)),

    async skipTour() {
      if (await driver.button('Skip the tour').isVisible()) await driver.button('Skip the tour').click();
    },

    async pause() {
      await driver.button('Pause').click();
      await driver.untilText('.status .rate', 'Paused');
    },

    /** Leaves the world paused there. No frame is drawn on the way, so this is the cheap way to a late tick. */
    async goTo(tick) {
      await page.getByLabel('Go to tick').fill(String(tick));
      await page.keyboard.press('Enter');
      await expect.poll(driver.tick).toBe(tick);
    },

    async step(ticks) {
      const goal = (await driver.tick()) + ticks;
      for (let tick = 0; tick < ticks; tick++) await page.keyboard.press('.');
      await expect.poll(driver.tick).toBe(goal);
    },

    /** Of a paused world, as the History panel shows it. */
    async moment() {
      await driver.tab('Charts');
      await driver.tab('History');
      return { digest: await driver.text('.digest'), tick: await driver.tick() };
    },

    /** Makes a world of bots. */
    async create({ seed, width = USUAL_SIZE.width, height = USUAL_SIZE.height }) {
      await driver.menu('newWorld');
      await page.getByRole('dialog').getByRole('button', { name: BOTS.label, exact: true }).click();
      for (const [label, value] of Object.entries({ Width: width, Height: height, Seed: seed })) {
        await page.getByRole('dialog').getByLabel(label, { exact: true }).fill(String(value));
      }
      await driver.button('Create').click();
      await driver.untilSeed(seed);
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    },

    async set(name, value) {
      await driver.tab('Settings');
      await page.locator(`input[name=${name}]`).fill(String(value));
      await page.keyboard.press('Enter');
      await driver.stage.focus();
    },

    /** Runs a command of the File menu, and answers its dialog. */
    async withFile(command, path) {
      await app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
      }, path);
      await driver.menu(command);
    },

    async drop(path) {
      const devtools = await page.context().newCDPSession(page);
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
      }
    },
    simPid: () => app.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Vivarium Simulation').pid),
  };
  await driver.untilText(...awaited);
  if (!tour) await driver.skipTour();
  return driver;
}

/**
 * One start of the app, on a `pausedProfile`, for several tests of a file. The function that it returns gives the driver.
 * Each test must pass after those above it, and also alone.
 */
export function sharedApp(options = CHECKOUT, scene = TINY) {
  const cleanUps = [];
  let started;
  afterAll(async () => {
    for (const cleanUp of cleanUps.toReversed()) await cleanUp();
  });
  function start() {
    const folder = newFolder();
    cleanUps.push(() => removeFolder(folder));
    return launch(pausedProfile(folder, scene), { ...options, closeLater: (close) => cleanUps.push(close) });
  }
  return async () => {
    started ??= start();
    const driver = await started;
    onTestFinished(() => void driver.faults.splice(0));
    return driver;
  };
}
