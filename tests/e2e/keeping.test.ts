// Whatever happens to the app, the run is not lost.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { query } from '../history/support.ts';
import { userEnv } from '../support/cli.ts';
import { commandJson } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { CHECKOUT, launch, pausedProfile, ROOT_FLAGS, sharedApp } from './app.ts';

const openApp = sharedApp(CHECKOUT, { seed: 4 });

const straight = (seed, tick, ...more) =>
  commandJson('run', 'bots', '--seed', seed, '--size', '96x64', '--ticks', tick, ...more);

/** The last tick that the run with this seed has committed. */
function storedTick(at, seed) {
  const files = readdirSync(at('profile/runs')).filter((name) => name.endsWith('.vivarium'));
  return files.flatMap((name) => query(at(`profile/runs/${name}`), `SELECT tick FROM settings WHERE seed = ${seed}`))[0]
    .tick;
}

it('runs on while hidden, resumes after the sim is killed, and again after a quit', async () => {
  const at = scratchFolder();
  const ui = await launch(pausedProfile(at('profile'), { seed: 3 }));
  await ui.button('Play').click();
  await ui.untilTick(1);
  await ui.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  const hiddenAt = storedTick(at, 3);
  await expect.poll(() => storedTick(at, 3)).toBeGreaterThan(hiddenAt + 200);
  await ui.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].show());

  const stored = storedTick(at, 3);
  process.kill(await ui.simPid(), 'SIGKILL');
  await ui.untilText('.notice', 'The simulation stopped unexpectedly');
  await ui.untilTick(stored + 20);
  await ui.pause();
  const moment = await ui.moment();
  expect(await straight(3, moment.tick)).toMatchObject(moment);

  await ui.app.close();
  expect(await (await launch(at('profile'))).moment()).toEqual(moment);
});

it('returns to a named snapshot, branches on a change, and keeps what came after', async () => {
  const at = scratchFolder();
  const ui = await openApp();
  await ui.goTo(25);
  const early = await ui.moment();
  await ui.menu('takeSnapshot');
  await ui.page.getByLabel('Name', { exact: true }).fill('<b>Before</b>');
  await ui.page.keyboard.press('Enter');
  await ui.untilText('.cards', '<b>Before</b>');
  await expect.poll(() => ui.page.locator('canvas.thumbnail').evaluate(({ width }) => width)).toBe(96);
  await ui.step(8);
  const late = await ui.moment();

  await ui.page.locator('.card', { hasText: 'Before' }).click();
  await ui.untilText('.notice', 'This is the past');
  expect(await ui.moment()).toEqual(early);
  await ui.set('mutationRate', '0,5');
  await ui.untilText('.notice', 'a new branch');
  await ui.step(8);
  await straight(4, early.tick, '--out', at('early.json'));
  expect(await commandJson('run', at('early.json'), '--set', 'mutationRate=0.5', '--ticks', 8)).toMatchObject(
    await ui.moment(),
  );

  await ui.page.locator('.card', { hasText: 'Ticks 0 to' }).first().click();
  await expect.poll(ui.moment).toEqual(late);

  await ui.create({ seed: 5 });
  await ui.menu('recentRuns');
  await ui.page.locator('.card', { hasText: /seed 4(?!\d)/ }).click();
  await ui.untilSeed(4);
  expect(await ui.moment()).toEqual(late);
  expect(ui.faults).toEqual([]);
});

it('opens by a drop, a second launch and Open Recent, and keeps the open world after bad input', async () => {
  const at = scratchFolder();
  const moment = await straight(11, 30, '--out', at('11.vivarium'));
  await straight(12, 30, '--out', at('12.vivarium'));
  const ui = await openApp();

  await ui.drop(at('11.vivarium'));
  await ui.untilSeed(11);

  copyFileSync(at('12.vivarium'), at('Мир é 世界.vivarium'));
  const args = [...CHECKOUT.first, ...ROOT_FLAGS, `--user-data-dir=${ui.profile}`, at('Мир é 世界.vivarium')];
  await once(spawn(CHECKOUT.program, args, { env: userEnv, stdio: 'ignore' }), 'exit');
  await ui.untilSeed(12);

  await ui.app.evaluate(({ Menu }) => {
    const { items } = Menu.getApplicationMenu().getMenuItemById('openRecent').submenu;
    items.find(({ label }) => label.endsWith('11.vivarium')).click();
  });
  await ui.untilSeed(11);

  writeFileSync(at('cut.vivarium'), readFileSync(at('12.vivarium')).subarray(0, 9000));
  writeFileSync(at('bad.json'), '{"world": "bots", "params": {"sunTopp": 1}}');
  for (const [name, cause] of [
    ['none.vivarium', 'no such file'],
    ['cut.vivarium', 'is cut short'],
    ['bad.json', 'Did you mean sunTop?'],
  ]) {
    await ui.withFile('open', at(name));
    await ui.untilText('.notice.error', cause);
  }
  await ui.set('shade', 101);
  await ui.untilText('.field .failure', 'from 0 to 100');
  await ui.menu('newWorld');
  await ui.page.getByLabel('Width', { exact: true }).fill('50000');
  await ui.button('Create').click();
  await ui.untilText('dialog .failure', 'from 8 to 4,096');
  await ui.button('Cancel').click();
  expect(moment).toMatchObject(await ui.moment());
});
