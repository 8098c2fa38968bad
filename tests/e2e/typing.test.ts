// What is being typed is not lost, on any keyboard, however the app ends.

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { query, reopened } from '../history/support.ts';
import { scratchFolder } from '../support/worlds.ts';
import { launch, pausedProfile } from './app.ts';

const filesOfRuns = (at) => readdirSync(at('profile/runs'));

/** The working copy of the run with this seed. */
const runWithSeed = (at, seed) =>
  filesOfRuns(at)
    .filter((name) => name.endsWith('.vivarium'))
    .map((name) => at(`profile/runs/${name}`))
    .find((path) => query(path, 'SELECT seed FROM settings')[0].seed === seed);

/** Leaves the focus in the field. */
async function type({ page }, field, text) {
  await field.selectText();
  await page.keyboard.type(text);
}

it('takes in what is being typed before it saves, exports, leaves the world or shuts down', async () => {
  const at = scratchFolder();
  const ui = await launch(pausedProfile(at('profile'), { seed: 3 }));
  const { page } = ui;
  const shade = page.locator('input[name=shade]');
  let saves = 0;
  const save = async () => {
    const name = `${++saves}.vivarium`;
    await ui.withFile('saveAs', at(name));
    await ui.untilText('.notice', `Saved ${name}`);
    return at(name);
  };
  await ui.goTo(5);

  await ui.tab('Settings');
  // Before Enter, Undo is the field's. After it, Undo is the world's.
  const untouched = await shade.inputValue();
  await type(ui, shade, '40');
  await page.keyboard.press('Enter');
  expect(reopened(await save()).world.setup.params.shade).toBe(40);
  await type(ui, shade, '7');
  await page.keyboard.press('ControlOrMeta+z');
  expect(reopened(await save()).world.setup.params.shade).toBe(40);
  await type(ui, shade, '39');
  await page.keyboard.press('Enter');
  for (const value of ['40', untouched]) {
    await page.locator('input[name=shade][data-committed]').press('ControlOrMeta+z');
    await expect.poll(() => shade.inputValue()).toBe(value);
  }
  expect(query(await save(), 'SELECT * FROM edits')).toEqual([]);

  await type(ui, shade, '41');
  expect(reopened(await save()).world.setup.params.shade).toBe(41);
  expect(await shade.evaluate((field) => field === document.activeElement)).toBe(true);
  await type(ui, shade, '42');
  await ui.withFile('exportScene', at('scene.json'));
  await ui.untilText('.notice', 'Exported scene.json');
  expect(JSON.parse(readFileSync(at('scene.json'), 'utf8')).params.shade).toBe(42);

  await type(ui, shade, '101');
  expect(reopened(await save()).world.setup.params.shade).toBe(42);
  await ui.untilText('.notice.error', 'What you typed was left out. Shade');
  const question = await ui.app.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((asked) => {
        dialog.showMessageBox = async (_, { detail }) => {
          asked(detail);
          return { response: 0 };
        };
        BrowserWindow.getAllWindows()[0].close();
      }),
  );
  expect(question).toContain('from 0 to 100');
  await shade.press('Escape');
  await type(ui, page.locator('input[name=sunTop]'), '-1');
  await ui.menu('showHistory');
  await ui.untilText('.notice.error', 'from 0 to 1,000');

  await type(ui, page.getByLabel('Budget, in MB'), '77');
  expect(query(await save(), 'SELECT budget FROM settings')).toEqual([{ budget: 77_000_000 }]);

  await page.getByRole('button', { name: /^Rename/ }).click();
  const devtools = await page.context().newCDPSession(page);
  await page.getByLabel('The branch’s name').selectText();
  for (const key of ['Escape', 'Enter']) {
    await devtools.send('Input.imeSetComposition', { text: 'せかい', selectionStart: 3, selectionEnd: 3 });
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: key, windowsVirtualKeyCode: 229 });
  }
  await devtools.send('Input.insertText', { text: '世界' });
  await page.keyboard.type(' two');
  expect(query(await save(), 'SELECT name FROM branches')).toEqual([{ name: '世界 two' }]);

  await ui.stage.focus();
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'т', code: 'KeyN' });
  await type(ui, page.getByRole('dialog').getByRole('textbox'), 'Not yet added');
  await ui.withFile('exportTable', at('diary.csv'));
  await page.getByRole('radio', { name: /^Diary/ }).check();
  await ui.button('Export…').click();
  await ui.untilText('.notice', 'Exported diary.csv');
  expect(readFileSync(at('diary.csv'), 'utf8')).toContain('Not yet added');

  await ui.menu('workbench');
  await ui.withFile('open', at('none.vivarium'));
  await ui.untilText('dialog .notice.error', 'no such file');
  await type(ui, page.getByRole('textbox', { name: 'Gene 63', exact: true }), '57');
  await ui.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, at('draft.genome'));
  await ui.button('Export as a file').dispatchEvent('click');
  await ui.untilText('.outcome', 'Exported draft.genome');
  expect(readFileSync(at('draft.genome'), 'utf8')).toMatch(/\b57\b/);
  await page.keyboard.press('Escape');

  await ui.tab('Settings');
  await type(ui, shade, '43');
  await ui.menu('startAgain');
  await expect.poll(() => ui.text('.status .seed')).not.toMatch(/seed 3$/);
  expect(await shade.inputValue()).toBe('43');
  const seed = Number((await ui.text('.status .seed')).split('seed ')[1]);
  await type(ui, shade, '44');
  await ui.drop(at('1.vivarium'));
  await ui.untilSeed(3);
  expect(reopened(runWithSeed(at, seed)).world.setup.params.shade).toBe(44);

  await ui.create({ seed: 4 });
  await type(ui, shade, '45');
  expect(ui.faults).toEqual([]);
  const exit = once(ui.app.process(), 'exit');
  const isDelayed = await ui.app.evaluate(({ BrowserWindow, powerMonitor }) => {
    const event = new Event('end', { cancelable: true });
    if (process.platform === 'win32') BrowserWindow.getAllWindows()[0].emit('query-session-end', event);
    else powerMonitor.emit('shutdown', event);
    return event.defaultPrevented;
  });
  expect(isDelayed).toBe(true);
  await exit;
  expect(reopened(runWithSeed(at, 4)).world.setup.params.shade).toBe(45);
});

it('stores the world when the simulation is told to end, and saves and logs out with a hung page', async () => {
  const at = scratchFolder();
  const ui = await launch(pausedProfile(at('profile'), { seed: 3 }));
  const lastSnapshot = () => query(runWithSeed(at, 3), 'SELECT max(tick) AS tick FROM snapshots')[0].tick;
  const stoppedAt = 333;
  await ui.goTo(stoppedAt);
  await ui.stage.focus();
  // Windows has no signals.
  if (process.platform !== 'win32') {
    process.kill(await ui.simPid(), 'SIGTERM');
    await ui.untilText('.notice', 'The simulation stopped');
    expect(lastSnapshot()).toBe(stoppedAt);
    await expect.poll(ui.tick).toBe(stoppedAt);
  }
  await ui.step(1);
  const tick = await ui.tick();

  const pagePid = await ui.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(),
  );
  // An endless loop takes a core from the tests beside this one, so it is only for Windows.
  if (process.platform === 'win32') await ui.page.evaluate('void setTimeout(() => { for (;;); })');
  else {
    process.kill(pagePid, 'SIGSTOP');
    onTestFinished(() => void spawnSync('kill', ['-KILL', String(pagePid)]));
  }
  await ui.withFile('saveAs', at('hung.vivarium'));
  await expect.poll(() => readdirSync(at())).toContain('hung.vivarium');
  const exit = once(ui.app.process(), 'exit');
  await ui.app.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].emit('query-session-end', new Event('end'));
  });
  await exit;
  expect(lastSnapshot()).toBe(tick);
});
