import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { commandJson } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { CHECKOUT, launch, pausedProfile } from './app.ts';
import { picture } from './first-run.ts';

it('draws, stamps, copies and pastes cells, edits the rule and the look, and saves all that', async () => {
  const at = scratchFolder();
  writeFileSync(at('block.rle'), 'x = 2, y = 2, rule = B3/S23:T20,20\n2o$2o!');
  const ui = await launch(pausedProfile(at('profile')), CHECKOUT, at('block.rle'));
  const { mouse, keyboard } = ui.page;
  const untilCells = (count) => expect.poll(() => ui.text('.status .population')).toBe(`${count} cells`);
  await untilCells(4);
  const box = await ui.stage.boundingBox();
  const cell = (x, y) => [
    box.x + box.width / 2 + ((x - 9.5) * (box.height - 24)) / 20,
    box.y + box.height / 2 + ((y - 9.5) * (box.height - 24)) / 20,
  ];
  const drag = async (from, to) => {
    await mouse.move(...cell(...from));
    await mouse.down();
    await mouse.move(...cell(...to));
    await mouse.up();
  };

  await ui.button('Draw').click();
  await drag([10, 17], [17, 17]);
  await untilCells(12);
  await ui.untilText('.status .cursor', 'Cell 17, 17');
  await mouse.click(...cell(17, 17));
  await untilCells(11);
  await ui.untilText('.status .cursor', 'Cell 17, 17');
  await mouse.click(...cell(17, 17));
  await untilCells(12);
  await ui.button('Erase').click();
  await mouse.click(...cell(11, 17));
  await untilCells(9);

  await ui.tab('Cells');
  await ui.button('Glider').click();
  await keyboard.press('r');
  await keyboard.press('m');
  await mouse.click(...cell(15, 12));
  await untilCells(14);
  await ui.button('Select').click();
  await drag([13, 10], [18, 14]);
  await keyboard.press('ControlOrMeta+c');
  await expect
    .poll(() => ui.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe('x = 3, y = 3, rule = B3/S23\n2bo$obo$b2o!\n');
  await keyboard.press('m');
  await drag([15, 12], [15, 4]);
  await keyboard.press('ControlOrMeta+c');
  await expect
    .poll(() => ui.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe('x = 3, y = 3, rule = B3/S23\no$obo$2o!\n');
  const selectionTop = async () => (await ui.page.locator('.life-selection').boundingBox()).y;
  const movedTop = await selectionTop();
  await ui.menu('undo');
  await expect.poll(selectionTop).toBeGreaterThan(movedTop);
  await ui.menu('redo');
  await expect.poll(selectionTop).toBe(movedTop);
  await keyboard.press('Delete');
  await untilCells(9);

  const paste = async (text) => {
    await ui.app.evaluate(({ clipboard }, pasted) => clipboard.writeText(pasted), text);
    await keyboard.press('ControlOrMeta+v');
  };
  await paste('x = 3, y = 1\n2o?!');
  await ui.untilText('.notice.error', 'line 2: the character "?"');
  await paste('#N Bar\nx = 7, y = 1, rule = 23/36\n7o!');
  await ui.untilText('.held-stamp', 'Bar');
  await mouse.click(...cell(5, 13));
  await untilCells(16);

  await ui.button('Use its rule, B36/S23').click();
  await expect.poll(() => ui.page.locator('input[name=rule]').inputValue()).toBe('B36/S23');
  await ui.button('Survives with 4 live neighbours').click();
  await ui.button('Born with 6 live neighbours').click();
  await expect.poll(() => ui.page.locator('input[name=rule]').inputValue()).toBe('B3/S234');

  await ui.page.locator('.arrangements summary').click();
  for (const rule of ['B3/S2-i34', 'B3/S234']) {
    await ui.button('Survives with 2i').click();
    await expect.poll(() => ui.page.locator('input[name=rule]').inputValue()).toBe(rule);
  }

  const filled = (await picture(ui)).living;
  await ui.button('Empty dots').click();
  await expect.poll(async () => (await picture(ui)).living).toBeLessThan(0.7 * filled);

  await ui.withFile('save', at('mine.vivarium'));
  await ui.untilText('.status .saving', 'Saved');
  await ui.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, at('mine.rle'));
  await ui.button('Save the world as RLE…').click();
  await ui.untilText('.notice', 'Exported mine.rle');
  expect(readFileSync(at('mine.rle'), 'utf8')).toBe(
    'x = 20, y = 20, rule = B3/S234:T20,20\n9$9b2o$9b2o3$2b7o4$13b5o!\n',
  );
  await ui.step(4);
  expect(await commandJson('run', at('mine.vivarium'), '--ticks', 4)).toMatchObject(await ui.moment());

  await ui.button('Open as a new world').click();
  await ui.untilText('.toolbar h1', 'Bar');
  await untilCells(7);
  await ui.tab('Cells');
  await ui.page.getByLabel('Cell size').fill('2');
  await ui.untilText('.life-slider:has([aria-label="Cell size"])', '2 px');
  expect(ui.faults).toEqual([]);
});
