import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { WORLD_KINDS } from '../../sim/worlds/registry.ts';
import { commandJson } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { CHECKOUT, launch, pausedProfile, smallWindowProfile } from './app.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

it('leads a newcomer through the tour once, and remembers the window, the panel and the text size', async () => {
  const profile = scratchFolder()('profile');
  const ui = await launch(profile, { ...CHECKOUT, tour: true });
  await ui.untilText('.tour', 'This is a living world');
  await ui.button('Next').click();
  await ui.stage.press('Enter');
  await ui.untilText('.tour', 'People wrote the first four programs');
  await ui.button('Next').click();
  await ui.page.locator('.toured input[type=range]').press('ArrowRight');
  await ui.untilText('.tour', 'under your setting');
  await ui.button('Next').click();
  await ui.page.locator('.toured [role=slider]').press('Home');
  await ui.untilText('.tour', 'Space plays on from here');
  await ui.button('Done').click();

  await ui.tab('Diary');
  await ui.page.getByRole('separator').press('ArrowLeft');
  await ui.menu('largerText');
  const bounds = { x: 40, y: 30, width: 1200, height: 760 };
  await ui.app.evaluate(({ BrowserWindow }, wanted) => BrowserWindow.getAllWindows()[0].setBounds(wanted), bounds);
  await expect.poll(() => ui.page.evaluate(() => innerWidth)).toBeLessThan(1100);
  await ui.app.close();

  const again = await launch(profile, { ...CHECKOUT, tour: true });
  expect(await again.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())).toEqual(bounds);
  expect(await again.page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.1);
  expect(await again.text('[role=tab][aria-selected=true]')).toBe('Diary');
  expect((await again.page.locator('.side').boundingBox()).width).toBeCloseTo(368, 0);
  expect(await again.page.locator('.tour').count()).toBe(0);
  expect([...ui.faults, ...again.faults]).toEqual([]);
});

it('can be toured by the keyboard alone, gives the focus back, and keeps the text to what fits', async () => {
  const at = scratchFolder();
  await commandJson('run', 'bots', '--size', '32x32', '--seed', 1, '--ticks', 20, '--out', at('a.vivarium'));
  const ui = await launch(smallWindowProfile(at('profile')), { ...CHECKOUT, tour: true }, at('a.vivarium'));
  const { page } = ui;
  const pressOn = async (selector, key) => {
    await page.locator(`${selector}:focus`).waitFor();
    await page.keyboard.press(key);
  };
  const next = '.tour .primary';
  for (const [control, key] of [
    ['canvas.world', 'Enter'],
    ['.toured [type=range]', 'ArrowRight'],
    ['.toured [role=slider]', 'Home'],
  ]) {
    await pressOn(next, 'Enter');
    await pressOn(control, key);
  }
  await pressOn(next, 'Escape');
  await page.locator('.tour').waitFor({ state: 'detached' });

  await ui.button('New').press('Enter');
  await page.getByRole('dialog').press('Escape');
  await page.locator('[aria-label=New]:focus').waitFor();
  const shade = page.locator('input[name=shade]');
  await shade.fill('77');
  await shade.press('Escape');
  await expect.poll(() => shade.inputValue()).toBe('6');

  const resize = (width, height) =>
    ui.app.evaluate(({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setSize(...size), [width, height]);
  const untilZoom = (zoom) => expect.poll(() => page.evaluate(() => devicePixelRatio)).toBeCloseTo(zoom);
  await resize(1024, 640);
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1024);
  for (let press = 0; press < 4; press++) await ui.menu('largerText');
  await ui.untilText('.notice', 'as large as fits');
  await untilZoom(1.25);
  await resize(900, 560);
  await untilZoom(1.1);
  await resize(1200, 760);
  await untilZoom(1.25);
  expect(ui.faults).toEqual([]);
});

it('passes axe in every panel of every world and in every dialog, and has a picture for each preset', async () => {
  const ui = await launch(pausedProfile(scratchFolder()('profile')), { ...CHECKOUT, tour: true });
  const { page } = ui;
  const found = [];
  const audit = async (view, within = 'html') => {
    const { violations } = await page.evaluate(
      (selector) => window.axe.run(selector, { resultTypes: ['violations'] }),
      within,
    );
    found.push(
      ...violations.map(({ id, nodes }) => `${view}: ${id} at ${nodes[0].target}: ${nodes[0].failureSummary}`),
    );
  };
  const auditDialog = async (command) => {
    await ui.menu(command);
    await page.getByRole('dialog').waitFor();
    await audit(command, 'dialog');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  await page.evaluate(AXE);
  await audit('the tour');
  await ui.button('Skip the tour').click();

  for (const [seed, { name, label, presets }] of WORLD_KINDS.toReversed().entries()) {
    await ui.menu('newWorld');
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('button', { name: label, exact: true }).click();
    const loaded = () =>
      dialog.locator('.presets img').evaluateAll((images) => images.filter((image) => image.naturalWidth > 0).length);
    await expect.poll(loaded).toBe(presets.filter(({ isUnlisted }) => !isUnlisted).length);
    await dialog.getByRole('group', { name: 'Size' }).getByRole('button').first().click();
    await dialog.getByLabel('Seed', { exact: true }).fill(String(seed));
    await ui.button('Create').click();
    await ui.untilSeed(seed);
    await dialog.waitFor({ state: 'detached' });
    const tick = name === 'bots' ? 600 : 2;
    await page.getByLabel('Go to tick').fill(String(tick));
    await page.keyboard.press('Enter');
    await ui.untilText('.status .rate', 'Paused');
    await expect.poll(ui.tick).toBe(tick);
    if (name !== 'gomoku') await ui.stage.press('Enter');
    await audit(name);
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await page.locator('.panel > :not(.unseen)').first().waitFor();
      await audit(`${name}, ${await tab.innerText()}`, '.side');
    }
  }
  const dialogs = [
    'newWorld',
    'recentRuns',
    'takeSnapshot',
    'addNote',
    'exportPicture',
    'exportFilm',
    'workbench',
    'experiment',
    'shortcuts',
    'rules',
  ];
  for (const command of dialogs) await auditDialog(command);
  expect(found).toEqual([]);

  // A dialog's `close` event comes late, when the next may be open already.
  await ui.menu('shortcuts');
  await page.getByRole('dialog').evaluate(async (shown) => {
    const closed = new Promise((done) => shown.addEventListener('close', done));
    shown.requestClose();
    dispatchEvent(new KeyboardEvent('keydown', { key: 'n' }));
    await closed;
  });
  await ui.untilText('dialog h1', 'note');
  expect(ui.faults).toEqual([]);
});

it('offers in each world only what works there, tours it unharmed, and lets no notice go unseen', async () => {
  const at = scratchFolder();
  pausedProfile(at('profile'));
  writeFileSync(at('profile/preferences.json'), '{');
  const ui = await launch(at('profile'));
  const { page } = ui;
  const inMenu = (ids) =>
    ui.app.evaluate(({ Menu }, all) => all.filter((id) => Menu.getApplicationMenu().getMenuItemById(id)), ids);
  const offers = {
    life: ['nextTool', 'zoomIn'],
    gomoku: [],
    stones: ['showTree', 'nextTool', 'zoomIn', 'stopFollowing'],
    bots: ['showTree', 'workbench', 'nextTool', 'zoomIn', 'stopFollowing'],
  };
  // Each world's own keys, as a Russian layout sends Ctrl+A and G.
  const ownKeys = {
    life: [{ key: 'ф', code: 'KeyA', ctrlKey: true }, '.life-selection'],
    gomoku: [{ key: 'п', code: 'KeyG' }, '.gomoku [aria-pressed=true]:text("My game")'],
  };
  await ui.tab(/Tree|Guide/);

  for (const [seed, [world, offered]] of Object.entries(offers).entries()) {
    const moment = await commandJson(
      'run',
      world,
      '--seed',
      seed,
      '--size',
      '15x15',
      '--ticks',
      2,
      '--out',
      at(`${world}.vivarium`),
    );
    await ui.withFile('open', at(`${world}.vivarium`));
    await ui.untilSeed(seed);
    await expect.poll(() => inMenu(offers.bots)).toEqual(offered);
    const controls = {
      showTree: page.getByRole('tab', { name: /Tree|Guide/ }),
      workbench: ui.button('Workbench'),
      zoomIn: ui.button('Zoom In (+)'),
    };
    for (const [command, control] of Object.entries(controls)) {
      expect(await control.isVisible(), `${command} in ${world}`).toBe(offered.includes(command));
    }
    await page.locator('[role=tab][aria-selected=true]').press('5');
    await expect
      .poll(async () => /Tree|Guide/.test(await ui.text('[role=tab][aria-selected=true]')))
      .toBe(offered.includes('showTree'));
    await ui.menu('shortcuts');
    expect((await ui.text('dialog article')).includes('Genome Workbench')).toBe(offered.includes('workbench'));

    await ui.menu('tour');
    for (const step of [1, 2, 3]) {
      await ui.untilText('.tour', `${step} of 4`);
      if (step === 3) await page.locator('.field.toured').waitFor();
      await ui.button('Next').click();
    }
    await ui.button('Done').click();
    expect(moment).toMatchObject(await ui.moment());
    await ui.untilText('.status', 'Saved');
    if (world in ownKeys) {
      const [press, result] = ownKeys[world];
      await page.dispatchEvent('body', 'keydown', press);
      await page.locator(result).waitFor();
    }
  }

  // Four notices have come since. The first shows again as they go.
  await expect
    .poll(async () => {
      await page.evaluate(() => document.querySelector<HTMLElement>('.notice.info [aria-label=Dismiss]')?.click());
      return page.locator('.notice.error').allInnerTexts();
    })
    .toEqual([expect.stringContaining('preferences.json is damaged')]);
  expect(ui.faults).toEqual([]);
});
