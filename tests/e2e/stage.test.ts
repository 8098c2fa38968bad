// The stage under fingers and keys, at the smallest window that it is designed for.
import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/worlds.ts';
import { CHECKOUT, sharedApp } from './app.ts';

const SIDE = 40;
const FULL = Array.from({ length: SIDE * SIDE }, (_, cell) => ({
  x: cell % SIDE,
  y: Math.floor(cell / SIDE),
  energy: 50,
  genome: [],
}));

const openApp = sharedApp({ ...CHECKOUT, tour: true });
let seed = 0;

async function openSmall() {
  const at = scratchFolder();
  const ui = await openApp();
  await ui.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1024, 640));
  await expect.poll(() => ui.page.evaluate(() => innerWidth)).toBe(1024);
  return {
    ...ui,
    async open(scene) {
      const path = at(`${++seed}.json`);
      writeFileSync(path, JSON.stringify({ seed, ...scene }));
      await ui.withFile('open', path);
      await ui.untilSeed(seed);
    },
    async press(...keys) {
      for (const key of keys) await ui.page.keyboard.press(key);
    },
    untilSaid: (text) => expect.poll(() => ui.page.locator('.announcement').textContent()).toBe(text),
    untilPopulation: (text) => expect.poll(() => ui.text('.status .population')).toBe(text),
  };
}

/** The cards that lie over the world, or out of the window. Those that last may have to be scrolled to. */
const misplaced = (ui, world = 'canvas.world') =>
  ui.page.locator(world).evaluate((element) => {
    const box = element.getBoundingClientRect();
    return [...document.querySelectorAll('.notice, .ending, .tour, .tool-options, .shapes, [class^=compare-]')]
      .filter((card) => {
        const { left, right, top, bottom } = card.getBoundingClientRect();
        const covers = left < box.right && right > box.left && top < box.bottom - 1 && bottom > box.top;
        return covers || right > innerWidth || (card.matches('.notice') && bottom > innerHeight);
      })
      .map(({ className }) => className);
  });

it('keeps every card off the world, which stays as it is when one appears, and shows all of the wild’s presets', async () => {
  const ui = await openSmall();
  const box = await ui.stage.boundingBox();
  const expectClear = async (card, text) => {
    await ui.untilText(card, text);
    expect(await misplaced(ui)).toEqual([]);
    expect(await ui.stage.boundingBox()).toEqual(box);
  };
  await expectClear('.tour', 'This is a living world');
  await ui.button('Skip the tour').click();
  await ui.open({ world: 'bots', width: SIDE, height: SIDE, bots: [] });
  await ui.button('Release').click();
  await expectClear('.ending', 'This world has no bots.');
  await ui.button('Erase').click();
  await ui.stage.click();
  await expectClear('.notice.error', 'nothing to erase');
  await ui.button('Release').click();
  await ui.stage.click();
  await ui.press('+', '+');
  await expectClear('.shapes', 'Muscle');

  await ui.step(2);
  await ui.press(',');
  await expect.poll(ui.tick).toBe(1);
  await ui.stage.click({ position: { x: 100, y: 100 } });
  await expectClear('.notice', 'a new branch');
  await ui.tab('History');
  await ui.page.getByRole('button', { name: /^Compare/ }).click();
  await ui.untilText('.compare-bar', 'in view');
  expect([await misplaced(ui), await misplaced(ui, '.compared')]).toEqual([[], []]);

  for (const [world, params] of Object.entries({ life: {}, stones: {}, gomoku: { population: 16 } })) {
    await ui.open({ world, width: 15, height: 15, params });
    await ui.menu('startAgain');
    await ui.untilText('.notice', 'Recent Runs');
    if (world === 'life') await ui.button('Stamp').click();
    expect(await misplaced(ui, '.stage')).toEqual([]);
  }

  await ui.menu('newWorld');
  await ui.page.getByRole('dialog').getByRole('button', { name: 'The wild', exact: true }).click();
  await ui.untilText('.presets', 'Savanna');
  expect(await ui.page.locator('.presets').evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
  await ui.button('Cancel').click();
  expect(ui.faults).toEqual([]);
});

it('zooms with a pinch, which paints nothing, and does by keys what the pointer does', async () => {
  const ui = await openSmall();
  await ui.skipTour();
  await ui.open({ world: 'bots', width: SIDE, height: SIDE, bots: FULL });
  const devtools = await ui.page.context().newCDPSession(ui.page);
  const box = await ui.stage.boundingBox();
  // Fitted, the world fills the stage's height but for a margin of 12 pixels.
  const cell = (box.height - 24) / SIDE;
  const x = box.x + box.width / 2 + 0.5 * cell;
  const y = box.y + box.height / 2 + 0.5 * cell;
  const touch = (type, ...offsets) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
    });
  const expectZoomedFourTimes = async () => {
    await ui.button('Look').click();
    await ui.page.mouse.click(x + 12 * cell, y - 8 * cell);
    await ui.untilText('.identity h2', 'Bot at 23, 18');
    await ui.press('Escape', 'f');
    await ui.untilText('.empty', 'Click a bot');
  };

  await ui.button('Erase').click();
  await touch('touchStart', -30);
  await touch('touchStart', -30, 30);
  for (let span = 40; span <= 120; span += 10) await touch('touchMove', -span, span);
  await touch('touchEnd');
  await expectZoomedFourTimes();
  await devtools.send('Input.synthesizePinchGesture', {
    x,
    y,
    scaleFactor: 4,
    relativeSpeed: 4000,
    gestureSourceType: 'mouse',
  });
  await expectZoomedFourTimes();
  await ui.untilPopulation('1,600 bots');
  await ui.button('Erase').click();
  await ui.page.getByLabel('Brush size').fill('1');
  await touch('touchStart', 0);
  await touch('touchMove', 4 * cell);
  await touch('touchEnd');
  await ui.untilPopulation('1,595 bots');

  // The cursor starts where the last press was, at 20, 20.
  await ui.stage.focus();
  await ui.press('Shift+ArrowUp', 'ArrowLeft');
  await ui.untilSaid('19, 10');
  const mark = await ui.page.locator('.cell-cursor g').boundingBox();
  expect(mark.x + mark.width / 2).toBeCloseTo(x - cell, 0);
  expect(mark.y + mark.height / 2).toBeCloseTo(y - 10 * cell, 0);
  await ui.press('Enter');
  await ui.untilSaid('Erased 1 cell');
  await ui.press('ArrowUp', 'Shift+Enter', 'Shift+ArrowLeft', 'Escape');
  await ui.untilSaid('The drag is cancelled.');
  await ui.press('Shift+Enter', 'Shift+ArrowRight', 'ArrowUp', 'ArrowUp');
  await ui.press('Enter');
  await ui.untilSaid('Erased 13 cells');
  await ui.untilPopulation('1,581 bots');
  // Past the last tool, to the pointer.
  await ui.press(...Array(5).fill('t'), '+', '+', '+', ...Array(3).fill('Shift+ArrowRight'), 'Alt+ArrowRight');
  await ui.untilSaid('39, 7, at the edge');
  const followed = await ui.page.locator('.cell-cursor g').boundingBox();
  expect(followed.x + followed.width).toBeLessThan(box.x + box.width);
  await ui.press('Enter');
  await ui.untilSaid('Following the bot at 39, 7');

  await ui.open({ world: 'life', width: 20, height: 20, rle: '!' });
  await ui.press('t', 'Shift+Enter', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter');
  await ui.untilPopulation('4 cells');
  await ui.press('t', 't', 't', 'Shift+Enter', 'ArrowLeft', 'ArrowUp', 'Enter');
  await ui.untilText('.tool-options', '2 × 2 cells');
  await ui.press('Delete');
  await ui.untilPopulation('1 cell');

  await ui.open({ world: 'stones', width: 6, stones: [0, 1, 3].map((x) => ({ x, y: 3 })) });
  await ui.press('ArrowUp', 'Shift+Enter');
  await ui.untilSaid('There is nothing to drag.');
  await ui.press('ArrowDown', 'Shift+Enter', 'ArrowRight', 'ArrowDown');
  await ui.press('Enter');
  await expect.poll(() => ui.page.locator('.announcement').textContent()).toContain('from (3, 3) to (4, 4)');

  await ui.open({ world: 'gomoku', params: { population: 16 } });
  await ui.button('My game').click();
  await ui.untilText('.seats', 'You');
  await touch('touchStart', -60);
  await touch('touchStart', -60, 60);
  await touch('touchMove', -90, 90);
  await touch('touchEnd');
  await ui.page.locator('.gomoku .top').click();
  await ui.untilText('.gomoku', 'H8, black');
  expect(await ui.page.locator('.gomoku .top .stone.black').count()).toBe(1);
  expect(ui.faults).toEqual([]);
});
