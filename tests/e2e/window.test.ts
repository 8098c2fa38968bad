import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/worlds.ts';
import { CHECKOUT, launch, pausedProfile, sharedApp } from './app.ts';
import { picture } from './first-run.ts';

const openApp = sharedApp();

it.each([1, 1.25, 2])('zooms at the pointer, pans and fits at a display scale of %d', async (scale) => {
  const at = scratchFolder();
  // Each cell that is picked has bots all round it, so that a miss by one cell names another.
  const bots = Array.from({ length: 64 }, (_, cell) => ({
    x: 22 + (cell % 8),
    y: 12 + Math.floor(cell / 8),
    energy: 50,
    genome: [],
  }));
  writeFileSync(at('patch.json'), JSON.stringify({ world: 'bots', width: 40, height: 40, bots }));
  const ui = await (scale === 1
    ? openApp()
    : launch(pausedProfile(at('profile')), CHECKOUT, `--force-device-scale-factor=${scale}`));
  await ui.withFile('open', at('patch.json'));
  await ui.button('Dismiss').click();
  const { mouse } = ui.page;
  const box = await ui.stage.boundingBox();
  // Its two edges snap to device pixels.
  expect(Math.abs((await ui.stage.evaluate((canvas) => canvas.width)) - box.width * scale)).toBeLessThanOrEqual(1);
  // Fitted, the world fills the stage's height but for a margin of 12 pixels.
  const cell = (box.height - 24) / 40;
  const x = box.x + box.width / 2 + 5.5 * cell;
  const y = box.y + box.height / 2 - 3.5 * cell;
  const expectPick = async (name, atX, atY) => {
    await mouse.click(atX, atY);
    await ui.untilText('.identity h2', name);
    await ui.page.keyboard.press('Escape');
    await ui.untilText('.empty', 'Click a bot');
  };
  await expectPick('Bot at 25, 16', x, y);
  // This much doubles the scale twice.
  await ui.stage.dispatchEvent('wheel', { deltaY: -520, clientX: x, clientY: y });
  await expectPick('Bot at 25, 16', x, y);
  await expectPick('Bot at 26, 16', x + 4 * cell, y);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x - 8 * cell, y + 4 * cell, { steps: 4 });
  await mouse.up();
  await expectPick('Bot at 27, 15', x, y);
  await ui.page.keyboard.press('f');
  await expectPick('Bot at 25, 16', x, y);
});

it('keeps count of key presses that come faster than frames', async () => {
  const ui = await openApp();
  await ui.button('Play').click();
  await ui.untilTick(1);
  await ui.page.evaluate(async () => {
    for (const key of [...' ['.repeat(3), ...' ]'.repeat(4), ...' '.repeat(40)]) {
      window.dispatchEvent(new KeyboardEvent('keydown', { key }));
      await new Promise((next) => requestAnimationFrame(next));
    }
  });
  await ui.moment();
  expect([await ui.text('.status .rate'), await ui.text('.pace')]).toEqual(['Paused', '200 ticks/s']);
});

it('shows a Play that waits for a seek, and holds it back while a dialog needs the world still', async () => {
  const ui = await openApp();
  await ui.create({ seed: 3 });
  await ui.pause();
  const { tick: start } = await ui.moment();
  const seek = ui.page.locator('.seek');
  await ui.page.getByLabel('Go to tick').fill('1000000');
  await ui.page.keyboard.press('Enter');
  await seek.waitFor();
  await ui.button('Play').click();
  // Each frame that shows more progress says that the sim is paused.
  for (let frame = 0; frame < 2; frame++) {
    const shown = await seek.innerHTML();
    await expect.poll(() => seek.innerHTML()).not.toBe(shown);
  }
  expect(await ui.button('Pause').isVisible()).toBe(true);

  await ui.menu('takeSnapshot');
  await ui.untilText('.status .rate', 'Paused');
  await seek.locator('button').dispatchEvent('click');
  await seek.waitFor({ state: 'detached' });
  expect([await ui.text('.status .rate'), await ui.tick()]).toEqual(['Paused', start]);
  await ui.page.keyboard.press('Escape');
  await ui.untilTick(start + 1);
  await ui.pause();
});

it('replaces a notice that has been read when the next command comes from a menu', async () => {
  const ui = await openApp();
  await ui.create({ seed: 4, width: 16, height: 16 });
  await ui.menu('undo');
  await ui.untilText('.notice', 'nothing to undo');
  const READING_MS = 2000;
  await ui.page.waitForTimeout(READING_MS);
  await ui.menu('redo');
  await ui.untilText('.notice', 'nothing to redo');
  expect(await ui.page.locator('.notice', { hasText: 'nothing to undo' }).count()).toBe(0);
});

it('draws each colouring with its legend, and offers to start again after extinction', async () => {
  const ui = await openApp();
  const scene = scratchFolder()('meadow.json');
  writeFileSync(scene, JSON.stringify({ world: 'bots', seed: 7, width: 192, height: 108 }));
  await ui.withFile('open', scene);
  await ui.untilSeed(7);
  await ui.tab('Charts');
  await ui.goTo(400);
  const seen = new Set();
  for (const label of ['Family', 'Inherited diet', 'Energy', 'Age', 'Organs']) {
    await ui.page.getByLabel('Colour by').selectOption({ label });
    await ui.untilText('.legend b', label);
    await expect.poll(async () => seen.has((await picture(ui)).bytes)).toBe(false);
    seen.add((await picture(ui)).bytes);
  }
  expect(await ui.page.locator('.chart canvas').count()).toBe(3);

  await ui.set('upkeep', 1000);
  await ui.button('Play').click();
  await ui.untilText('.ending', 'The bots have died out.');
  await ui.button('Start again').click();
  await expect.poll(() => ui.text('.status .seed')).toMatch(/^192 × 108, seed (?!7$)/);
  expect(ui.faults).toEqual([]);
});

it('keeps the page in a sandbox, under a content policy that allows no connection and no inline script', async () => {
  const ui = await openApp();
  const preferences = await ui.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  const found = await ui.page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    // Even the page's own files are out of reach.
    const fetched = await fetch('index.html').then(
      () => true,
      () => false,
    );
    return { fetched, ran: 'ran' in window, node: typeof require, bridge: Object.keys(window.desktop) };
  });
  expect(found).toEqual({
    fetched: false,
    ran: false,
    node: 'undefined',
    bridge: ['connect', 'onCommitTyping', 'run', 'setUnavailable', 'choose', 'openDropped'],
  });
});
