import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decodedFilm, decodedPng, difference, needFfmpeg, probe } from '../export/support.ts';
import { commandJson } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { CHECKOUT, launch, pausedProfile, SOFTWARE_WEBGL } from './app.ts';

async function opened(at, ticks, program = CHECKOUT, ...flags) {
  const bots = ['run', 'bots', '--seed', 5, '--size', '37x33', '--set', 'sunPace=0', '--ticks', ticks];
  const { tick, digest } = await commandJson(...bots, '--out', at('a.vivarium'));
  const ui = await launch(pausedProfile(at('profile')), program, ...flags);
  await ui.withFile('open', at('a.vivarium'));
  await ui.untilSeed(5);
  mkdirSync(at('out'));
  const field = (label) => ui.page.getByRole('dialog').getByLabel(label, { exact: true });
  return { ui, field, moment: { tick, digest } };
}

async function exportAs(ui, name) {
  await ui.button('Export…').click();
  await ui.untilText('.notice', `Exported ${name}`);
}

const coloursIn = ({ rgba }) => new Set(new Int32Array(Uint8Array.from(rgba).buffer));

it('exports the world, the view and a chart, and carries on from a dropped picture', async () => {
  const at = scratchFolder();
  // Where there is WebGL, since its pixels are the harder to catch.
  const program = { ...CHECKOUT, program: process.env.TEST_ELECTRON_WEBGL || CHECKOUT.program };
  const { ui, field, moment } = await opened(at, 40, program, ...SOFTWARE_WEBGL);
  await ui.withFile('exportPicture', at('out/whole.png'));
  await field('Colouring').selectOption('diet');
  await field('Cell size').selectOption('3');
  await ui.untilText('.preview', '111 × 99');
  await exportAs(ui, 'whole.png');
  await commandJson(
    'run',
    at('a.vivarium'),
    '--ticks',
    0,
    '--colour',
    'diet',
    '--scale',
    3,
    '--out',
    at('out/cli.png'),
  );
  expect(decodedPng(at('out/whole.png')).rgba.equals(decodedPng(at('out/cli.png')).rgba)).toBe(true);

  await ui.withFile('exportPicture', at('out/view.png'));
  await ui.button('The view').click();
  await ui.page.getByLabel('Put the world in the picture').uncheck();
  await exportAs(ui, 'view.png');
  const view = decodedPng(at('out/view.png'));
  expect(view.width / view.height).toBeCloseTo(37 / 33, 1);
  expect(coloursIn(view).size).toBeGreaterThan(100);

  for (const type of ['PNG', 'CSV']) {
    await ui.withFile('showCharts', at('out/chart'));
    await ui.button(`Export “Population” as ${type}`).click();
    await ui.untilText('.notice', `Exported chart.${type.toLowerCase()}`);
  }
  const chart = decodedPng(at('out/chart.png'));
  expect(chart.width).toBe(1008);
  // The lower half has only the plot in it.
  expect(coloursIn({ rgba: chart.rgba.subarray(4 * chart.width * (chart.height >> 1)) }).size).toBeGreaterThan(20);
  const rows = readFileSync(at('out/chart.csv'), 'utf8').trim().split('\n');
  const { stats } = await commandJson('run', at('a.vivarium'), '--ticks', 0);
  expect(rows[0]).toMatch(/^tick,population/);
  expect(rows.at(-1).split(',').slice(0, 2).map(Number)).toEqual([40, stats.population]);

  await ui.create({ seed: 6 });
  await ui.drop(at('out/view.png'));
  await ui.untilText('.notice', 'view.png is now the land');
  await ui.button('Water').click();
  await ui.untilText('.legend', 'Ground');
  await ui.button('Fill').click();
  await ui.stage.press('Enter');
  await ui.untilText('.announcement', 'Flooded 6,144 cells');
  await ui.button('Look').click();
  await ui.drop(at('out/whole.png'));
  await ui.untilSeed(5);
  expect(await ui.moment()).toEqual(moment);

  // The board of five in a row lies over the canvas, which has only a flat colour to each cell.
  await ui.menu('newWorld');
  await ui.button('Five in a row').click();
  await ui.button('Create').click();
  await ui.page.locator('.top .board').waitFor();
  await ui.withFile('exportPicture', at('out/board.png'));
  await ui.button('The view').click();
  await exportAs(ui, 'board.png');
  const wood = [...coloursIn(decodedPng(at('out/board.png')))].filter(
    (pixel) => (pixel & 0xff) - ((pixel >> 16) & 0xff) > 80,
  );
  expect(wood.length).toBeGreaterThan(100);
  expect(ui.faults).toEqual([]);
});

it('exports WebM and MP4 at an odd size that look like their frames, and cancels cleanly', async ({ skip }) => {
  needFfmpeg(skip);
  const at = scratchFolder();
  const { ui, field } = await opened(at, 3000);
  const ask = async (format, path, fields) => {
    await ui.withFile('exportFilm', path);
    await ui.button(format).click();
    await field('Cell size').selectOption('5');
    for (const [label, value] of Object.entries(fields)) await field(label).fill(value);
  };
  const ticks = { 'First tick': '11', 'Last tick': '40' };
  await ask('WebM', at('out/a.webm'), { 'Last tick': '3001' });
  await ui.untilText('.preview .failure', 'Last tick');
  await ui.button('Cancel').click();
  await ask('WebM', at('out/a.webm'), { ...ticks, 'Frames a second': '15' });
  await ui.untilText('.preview', 'kB · 30 frames of 185 × 165 · 2 s');
  await exportAs(ui, 'a.webm');
  expect(probe(at('out/a.webm'))).toEqual({ codec: 'vp9', width: 185, height: 165, frames: 30, seconds: 2 });

  await ask('PNG frames', at('out'), ticks);
  await exportAs(ui, 'Frames 11-40');
  // By brightness, since a video shares one hue among four pixels.
  const [video, frames] = ['a.webm', 'Frames 11-40/frame-%06d.png'].map((name) =>
    decodedFilm(at(`out/${name}`), 'gray'),
  );
  expect(difference(video, frames)).toBeLessThan(2);

  await ask('MP4', at('a.mp4'), { ...ticks, 'Frames a second': '15' });
  await ui.page.locator('.preview[aria-busy=false]').waitFor();
  // Not every build of Chromium has the encoder.
  if ((await ui.text('.preview')).includes('has no encoder for MP4')) await ui.button('Cancel').click();
  else {
    await exportAs(ui, 'a.mp4');
    expect(probe(at('a.mp4'))).toEqual({ codec: 'h264', width: 186, height: 166, frames: 30, seconds: 2 });
  }

  await ask('WebM', at('out/cancelled.webm'), { 'First tick': '0' });
  await ui.button('Export…').click();
  await ui.untilText('.filming', ' of 3,001');
  await ui.page.locator('.filming').getByRole('button', { name: 'Cancel' }).click();
  await ui.untilText('.notice', 'cancelled.webm was not written');
  expect(readdirSync(at('out'))).toEqual(['Frames 11-40', 'a.webm']);
  expect(ui.faults).toEqual([]);
});
