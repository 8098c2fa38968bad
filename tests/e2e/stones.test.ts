import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { commandJson } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { sharedApp } from './app.ts';
import { picture } from './first-run.ts';

const openApp = sharedApp();

it('makes a stones world, plays out its phases, shows a network, and agrees with the command line', async () => {
  const ui = await openApp();
  await ui.menu('newWorld');
  await ui.button('Stones').click();
  expect(await ui.page.locator('.presets input:checked').inputValue()).toBe('dance');
  await ui.page.locator('.presets input[value=commons]').check();
  await ui.page.getByLabel('Seed').fill('9');
  await ui.button('Create').click();
  await ui.untilText('.status', '120 stones');
  await ui.untilTick(1);
  await ui.pause();
  for (const [title, button] of [
    ['The wish', 'Next'],
    ['The guard', 'Next'],
    ['The exchange', 'Done'],
  ]) {
    await ui.untilText('.stones-cards h2', title);
    await ui.button(button).click();
  }
  expect((await picture(ui)).living).toBeGreaterThan(0.03);
  // The tick before the pause must have played out, or the step's first phase would be no change.
  await expect.poll(() => ui.page.locator('.phases [aria-current=true]').count()).toBe(0);
  await ui.page.evaluate(() => {
    window.phases = [];
    const note = () => window.phases.push(document.querySelector('.phases [aria-current=true]')?.textContent);
    new MutationObserver(note).observe(document.querySelector('.phases'), { subtree: true, attributes: true });
  });
  await ui.step(1);
  await expect.poll(() => ui.page.evaluate(() => window.phases.join())).toContain('1. Movement,2. Exchange');
  await ui.tab('Tree');
  await ui.untilText('.chart h3', 'Founders’ shares');

  await ui.stage.press('Enter');
  await ui.untilText('.identity', 'would wish');
  expect(await ui.page.locator('.neurons canvas').count()).toBe(8);
  const moment = await ui.moment();
  expect(await commandJson('run', 'stones', '--seed', 9, '--ticks', moment.tick)).toMatchObject(moment);

  // Each steps down with a stone on its left, and otherwise up.
  const weights = [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1];
  const stones = [1, 2, 3].map((x) => ({ x, y: 2, weights }));
  const path = scratchFolder()('near.json');
  writeFileSync(
    path,
    JSON.stringify({ world: 'stones', seed: 4, width: 5, params: { view: 'near', hidden: 1 }, stones }),
  );
  await ui.withFile('open', path);
  await ui.untilSeed(4);
  await ui.tab('Charts');
  await ui.untilText('.commonest-rule', 'With a stone on its left, it steps down. Otherwise it steps up.');
  await ui.button('Watch').click();
  await ui.untilText('.contest-board', 'Random networks');
  await ui.stage.press('Enter');
  await ui.button('A stone below it').click();
  await ui.untilText('.sight', 'It wishes to step down. The guard refuses.');
  expect(ui.faults).toEqual([]);
});

it('lets stones be dragged, added and removed within the limits, and saves that', async () => {
  const at = scratchFolder();
  const write = (name, cells) =>
    writeFileSync(
      at(name),
      JSON.stringify({
        world: 'stones',
        seed: 1,
        width: 6,
        stones: cells.map(([x, y, first]) => ({ x, y, weights: first && [first] })),
      }),
    );
  write('before.json', [
    [1, 2, 5],
    [2, 2, 6],
    [3, 2, 7],
  ]);
  write('after.json', [
    [4, 4, 5],
    [3, 2, 7],
    [0, 5],
  ]);
  const ui = await openApp();
  await ui.withFile('open', at('before.json'));
  await ui.untilSeed(1);
  const { mouse } = ui.page;
  const box = await ui.stage.boundingBox();
  const cell = (x, y) => [
    box.x + box.width / 2 + ((x - 2.5) * (box.height - 24)) / 6,
    box.y + box.height / 2 + ((y - 2.5) * (box.height - 24)) / 6,
  ];
  await expect.poll(async () => (await picture(ui)).living).toBeGreaterThan(0.02);

  await mouse.move(...cell(1, 2));
  await mouse.down();
  await mouse.move(...cell(4, 4), { steps: 5 });
  await mouse.up();
  await ui.button('Remove stones').click();
  await mouse.click(...cell(2, 2));
  await ui.untilText('.notice.error', 'from 3 to 35 stones, not 2');
  await ui.button('Add stones').click();
  await mouse.click(...cell(0, 5));
  await ui.untilText('.status', '4 stones');
  await ui.button('Remove stones').click();
  await mouse.click(...cell(2, 2));
  await ui.untilText('.status', '3 stones');

  await ui.withFile('save', at('mine.vivarium'));
  await ui.untilText('.status .saving', 'Saved');
  await ui.step(4);
  const moment = await ui.moment();
  await ui.tab('Diary');
  await ui.untilText('.diary', 'Moved a stone from (1, 2) to (4, 4)');
  for (const source of ['after.json', 'mine.vivarium'])
    expect(await commandJson('run', at(source), '--ticks', 4)).toMatchObject(moment);
  expect(ui.faults).toEqual([]);
});
