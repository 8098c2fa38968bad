import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { colourFor, UNNAMED_COLOUR } from '../../sim/core/strains/colours.ts';
import { fixture, scratchFolder } from '../support/worlds.ts';
import { CALM } from '../worlds/bots/support.ts';
import { launch, pausedProfile } from './app.ts';

it('explains a bot, steps through it, and takes it from the workbench back into the world', async () => {
  const at = scratchFolder();
  const bot = { x: 16, y: 16, energy: 30, genome: [20, 30, 2, 61, 60] };
  writeFileSync(
    at('one.json'),
    JSON.stringify({ world: 'bots', seed: 5, width: 33, height: 33, params: { ...CALM, rotTicks: 5 }, bots: [bot] }),
  );
  const first = await launch(pausedProfile(at('profile')));
  const { page, button, untilText } = first;
  await first.withFile('open', at('one.json'));
  await first.untilSeed(5);

  await first.stage.press('Enter');
  await untilText('.sentences', 'Basks, and breeds to the east when it can.');
  await first.step(2);
  const moment = await first.moment();
  await first.tab('Bot');
  await button('Flow chart').click();
  await untilText('.flow-chart', 'breed east');
  await button('Step through').click();
  await button('Back').click();
  await untilText('.told', 'It tries to breed, but needs 40 energy.');
  await button('The turn before').click();
  await untilText('.stepper', 'Tick 0 · step 1');
  await button('Forward').click();
  await untilText('.told', 'It basks.');
  expect(await first.moment()).toEqual(moment);

  await first.tab('Bot');
  await button('Which genes matter?').click();
  await untilText('.knockout', 'Of the 5 genes that are read');
  await button('Edit a copy').click();
  const rewrite = async (text) => {
    await page.getByRole('textbox', { name: 'Program' }).press('ControlOrMeta+a');
    await page.keyboard.type(text);
  };
  await rewrite('photosynthesise\nbreed wset');
  await untilText('.verdict', 'Line 2: Unknown direction "wset". Did you mean west?');
  await untilText('.cm-lintRange-error', 'wset');
  await rewrite('photosynthesise\nbreed west');
  await untilText('.workbench .sentences', 'breeds to the west');
  await page.getByRole('textbox', { name: 'Gene 0', exact: true }).fill('64');
  await page.keyboard.press('Enter');
  await untilText('.outcome', 'Gene 0 (counting from 0) must be a whole number from 0 to 63, not 64.');
  await page.getByRole('textbox', { name: 'Gene 40', exact: true }).fill('9');
  await page.keyboard.press('Enter');
  await untilText('.cm-content', '9');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Westward');
  await button('Keep').click();
  await untilText('.outcome', '<b>Westward is kept');
  await button('Copy as one line of text').click();
  await expect
    .poll(() => first.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^20 30 62 61 (0 ){36}9 # <b>Westward$/);

  await page.getByRole('dialog').getByRole('button', { name: 'Release' }).click();
  const { width, height } = await first.stage.boundingBox();
  await first.stage.click({ position: { x: width / 2, y: height * 0.75 } });
  await untilText('.status .population', '38 bots');
  await first.tab('Charts');
  await untilText('.strains .keys', '<b>Westward');
  await page.getByLabel('Colour by').selectOption('strain');
  const bands = () => page.locator('.strip path').evaluateAll((all) => all.map((each) => each.getAttribute('fill')));
  await expect.poll(bands).toEqual([UNNAMED_COLOUR, colourFor('<b>Westward', [])]);
  await untilText('.ends', 'Strains over the whole');
  // Their later part outlasts a rewind, and a look at another colouring.
  const outline = () => page.locator('.strip path').nth(1).getAttribute('d');
  const toTheEnd = /^M\d{1,3}\..* 1000\.0,/;
  await first.goTo(moment.tick + 4);
  await expect.poll(outline).toMatch(toTheEnd);
  await first.goTo(moment.tick + 2);
  await page.getByLabel('Colour by').selectOption('family');
  await expect.poll(bands).not.toContain(colourFor('<b>Westward', []));
  await page.getByLabel('Colour by').selectOption('strain');
  await expect.poll(bands).toContain(colourFor('<b>Westward', []));
  expect(await outline()).toMatch(toTheEnd);
  await first.menu('undo');
  await expect.poll(first.moment).toEqual(moment);
  expect(first.faults).toEqual([]);
  await first.app.close();

  const second = await launch(at('profile'));
  await second.drop(fixture('version-1.genome'));
  await second.untilText('.outcome', 'version-1.genome is now in the library');
  await second.untilText('.genome-shelf', '<b>Westward');
  await second.button('Duel').click();
  await second.page.getByLabel('Second genome').selectOption('Wolf');
  await second.button('Start the duel').click();
  await second.untilText('.duel-summary', 'of 12 rounds');
  await second.button('Watch seed 2, swapped').click();
  await second.untilText('.dish-round', 'Seed 2, swapped');
  await second.button('Found a world').click();
  for (const [label, value] of Object.entries({ Width: '48', Height: '32', Seed: '77' })) {
    await second.page.getByRole('dialog').getByLabel(label).fill(value);
  }
  await second.button('Create the world').click();
  await second.untilSeed(77);

  // Only a pattern takes the place of a world that is not Life.
  for (const text of ['20 30', '#N Bar\nx = 3, y = 1\n3o!']) {
    await second.app.evaluate(({ clipboard }, pasted) => clipboard.writeText(pasted), text);
    await second.stage.press('ControlOrMeta+v');
  }
  await second.untilText('.toolbar h1', 'Bar');
  expect(second.faults).toEqual([]);
});
