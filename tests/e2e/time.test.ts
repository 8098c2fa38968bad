import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { launch, pausedProfile } from './app.ts';

const straight = (tick) => digestOf(run(worldOf({ seed: 3, width: 96, height: 64 }), tick));

it('rewinds, reads the story, asks what if, and has it all after a save', async () => {
  const at = scratchFolder();
  const ui = await launch(pausedProfile(at('profile'), { seed: 3 }));
  const { page } = ui;
  await ui.goTo(3000);

  await ui.tab('Charts');
  await ui.button('Measure').click();
  await page.getByRole('img', { name: 'New programs that last, by tick' }).waitFor();

  await ui.tab('Diary');
  await ui.untilText('.era', 'The age of');
  await ui.button('Recap').click();
  await expect.poll(() => ui.button('Go to this frame’s tick').isEnabled()).toBe(true);
  await page.getByRole('button', { name: /^Oldest/ }).click();
  await page.locator('.identity').waitFor();
  expect(await page.locator('.recap').count()).toBe(0);
  await ui.goTo(3000);

  await ui.tab('Guide');
  await page.locator('.web button').first().click();
  await ui.untilText('.family-page', 'Lives on');
  await ui.button('Rename this family').click();
  await page.keyboard.type('<i>Moss</i>\n');
  await ui.untilText('.family-page h2', '<i>Moss</i>');
  await ui.button('Back to all families').click();
  await ui.button('Family tree').click();
  await ui.untilText('.family-tree', '<i>Moss</i>');
  await page.locator('.family-tree button').last().click();
  const born = Number(/at tick\s([\d,]+)/.exec(await ui.text('.family-page .origin'))[1].replace(',', ''));
  await ui.button('Which genes matter?').click();
  await page.locator('.why').getByRole('button', { name: 'Cancel' }).click();
  await page.locator('.why .job').waitFor({ state: 'detached' });
  expect(await page.locator('.why :is(.failure, .knockout)').count()).toBe(0);
  await ui.button('Go to its birth').click();
  await ui.untilText('.ancestors', 'Its own genotype arose');
  expect(await ui.moment()).toEqual({ tick: born, digest: straight(born) });

  const { x, y, width } = await page.getByRole('slider', { name: 'Timeline' }).boundingBox();
  await page.mouse.move(x + width * 0.9, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 5, { steps: 4 });
  await ui.untilText('.scrubbing', 'Tick 1,500');
  await page.mouse.up();
  await expect.poll(ui.tick).toBe(1500);
  for (let step = 0; step < 3; step++) await page.keyboard.press(',');
  await expect.poll(ui.tick).toBe(1497);
  expect((await ui.moment()).digest).toBe(straight(1497));

  await ui.set('sunTop', 3);
  await page.keyboard.press('Control+z');
  await ui.untilText('.notice', 'Undone');
  await page.keyboard.press('Control+Shift+z');
  await ui.untilText('.notice', 'Redone');
  await page.keyboard.press('n');
  await page.getByRole('dialog').getByRole('textbox').fill('<b>Dusk</b>');
  await page.keyboard.press('Enter');
  await ui.untilText('.diary', '<b>Dusk</b>');

  await ui.tab('History');
  await page.getByRole('button', { name: /^Compare with Main/ }).click();
  await ui.untilText('.compare-bar', 'None in view');
  await ui.step(20);
  await ui.untilText('.compare-bar', '% in view');
  await page.locator('.compared').click();
  await ui.untilText('.compare-names [aria-pressed=true]', 'Main');
  await page.locator('.compare-names [aria-pressed=false]').click();
  await ui.untilText('.compare-names [aria-pressed=false]', 'Main');
  await ui.button('Stop comparing').click();

  await ui.withFile('saveAs', at('what if.vivarium'));
  await ui.untilText('.status', 'Saved');
  await ui.withFile('open', at('what if.vivarium'));
  await ui.untilText('.notice', 'Opened');
  await ui.tab('Diary');
  await page
    .getByRole('button', { name: /from 16 to 3/ })
    .first()
    .click();
  await expect.poll(ui.tick).toBe(1497);
  expect(ui.faults).toEqual([]);
});
