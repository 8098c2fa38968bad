// The real window in bad and foreign surroundings.

import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { smallDisk } from '../faults/support.ts';
import { reopened } from '../history/support.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { CHECKOUT, launch, pausedProfile, SOFTWARE_WEBGL } from './app.ts';
import { picture } from './first-run.ts';

/** Closes the window, gives that answer to the question, and returns what was asked. */
const closeAndAnswer = ({ app }, response) =>
  app.evaluate(
    ({ BrowserWindow, dialog }, response) =>
      new Promise((asked) => {
        dialog.showMessageBox = async (_, { detail }) => {
          asked(detail);
          return { response };
        };
        BrowserWindow.getAllWindows()[0].close();
      }),
    response,
  );

it('pauses on a full disk, asks before quitting, and starts by itself once there is room', async ({ skip }) => {
  const at = scratchFolder();
  const disk = smallDisk(at('profile/runs'), 16, skip);
  const first = await launch(pausedProfile(at('profile'), { seed: 3 }));
  await first.button('Play').click();
  await first.untilTick(1);
  disk.fill();
  await first.untilText('.notice', 'This run cannot be stored: the disk is full. The world is paused');
  await first.untilText('.status .saving', 'not stored');
  await first.untilText('.status .rate', 'Paused');
  expect(await closeAndAnswer(first, 0)).toContain('latest changes are not stored');
  disk.free();
  await first.untilText('.status .saving', 'kept for next time');
  await first.step(2);
  const moment = await first.moment();
  expect(moment.digest).toBe(digestOf(run(worldOf({ seed: 3, width: 96, height: 64 }), moment.tick)));
  await first.app.close();

  disk.fill();
  const second = await launch(at('profile'), { ...CHECKOUT, awaited: ['.notice', 'No world could be started'] });
  expect(await second.text('.notice')).toContain('the disk is full');
  disk.free();
  await second.untilSeed(3);
  expect(await second.moment()).toEqual(moment);
});

it('works in a foreign folder and in German, with damaged settings, and with a large world between', async () => {
  const at = scratchFolder();
  const inFolder = (name) => at(`Мир é 世界/${name}`);
  pausedProfile(inFolder('profile'));
  writeFileSync(inFolder('profile/preferences.json'), '{"recentFiles": ["/a');
  const german = { ...CHECKOUT, env: { LANGUAGE: 'de_DE', LANG: 'de_DE.UTF-8' } };
  const ui = await launch(inFolder('profile'), german, '--lang=de-DE');
  await ui.untilText('.notice', 'preferences.json is damaged');
  expect(await ui.page.evaluate(() => (0.5).toLocaleString())).toBe('0,5');
  await ui.page.evaluate(() => {
    for (const key of [...Object.keys(localStorage), 'draft']) localStorage.setItem(key, '{"id": [');
    localStorage.setItem('unkept drafts', '[7]');
  });
  await ui.page.reload();

  await ui.untilSeed(1_000_000);
  await ui.create({ seed: 4 });
  await ui.untilTick(60);
  await ui.pause();
  await ui.set('mutationRate', '0,5');
  await ui.withFile('saveAs', inFolder('Луг é 草地.vivarium'));
  await ui.untilText('.notice', 'Saved Луг é 草地.vivarium');
  expect(reopened(inFolder('Луг é 草地.vivarium')).world.setup.params.mutationRate).toBe(0.5);
  const moment = await ui.moment();
  const { bytes } = await picture(ui);

  writeFileSync(
    at('large.json'),
    JSON.stringify({ world: 'bots', seed: 5, width: 1024, height: 1024, params: { density: 0.01 } }),
  );
  await ui.withFile('open', at('large.json'));
  await ui.untilSeed(5);
  await ui.step(2);
  await ui.withFile('open', inFolder('Луг é 草地.vivarium'));
  await ui.untilSeed(4);
  expect(await ui.moment()).toEqual(moment);
  await expect.poll(async () => (await picture(ui)).bytes === bytes).toBe(true);
  expect(ui.faults).toEqual([]);
});

it('runs on through a crash of the page, and gives up only the film that the page was making', async () => {
  const at = scratchFolder();
  mkdirSync(at('out'));
  const ui = await launch(pausedProfile(at('profile'), { seed: 3 }));
  await ui.goTo(2000);
  await ui.button('Play').click();
  await ui.withFile('exportFilm', at('out/a.webm'));
  await ui.button('WebM').click();
  await ui.button('Export…').click();
  await ui.untilText('.filming', 'a.webm');
  expect(await closeAndAnswer(ui, 0)).toContain('The film a.webm is not finished');

  const tick = await ui.tick();
  // Playwright does not follow a page through a crash.
  const shown = (selector) =>
    ui.app.evaluate(({ BrowserWindow }, selector) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const script = `document.querySelector('${selector}')?.innerText ?? ''`;
      return webContents.isCrashed() ? '' : webContents.executeJavaScript(script);
    }, selector);
  await ui.app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise((loaded) => webContents.once('did-finish-load', () => loaded(null)));
  });
  await expect.poll(() => shown('.side')).toMatch(/The window crashed.*The video/s);
  await expect.poll(async () => Number((await shown('.status .tick')).replace(/\D/g, ''))).toBeGreaterThan(tick + 20);
  await expect.poll(() => readdirSync(at('out'))).toEqual([]);
});

it('says that the WebGL context is lost, and draws the same world again either way', async ({ skip }) => {
  const program = process.env.TEST_ELECTRON_WEBGL;
  skip(!program, 'no Electron with WebGL could be had');
  const profile = pausedProfile(scratchFolder()('profile'), { seed: 3 });
  const ui = await launch(profile, { ...CHECKOUT, program }, ...SOFTWARE_WEBGL);
  await ui.goTo(20);
  const moment = await ui.moment();
  const { bytes } = await picture(ui);
  const isDrawn = async () => (await picture(ui)).bytes === bytes;
  const context = await ui.stage.evaluateHandle((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  const waysBack = [() => context.evaluate((each) => each.restoreContext()), () => ui.button('Draw afresh').click()];
  for (const comeBack of waysBack) {
    await context.evaluate((each) => each.loseContext());
    await ui.untilText('.notice', 'The graphics card has dropped the picture');
    await expect.poll(isDrawn).toBe(false);
    await comeBack();
    await ui.button('Draw afresh').waitFor({ state: 'detached' });
    await expect.poll(isDrawn).toBe(true);
  }
  expect(await ui.moment()).toEqual(moment);
});
