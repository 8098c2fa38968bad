import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/worlds.ts';
import { launch, pausedProfile } from './app.ts';

it('strikes with a click, plans a ramp and a flood in the form, and tries a plague both ways', async () => {
  const at = scratchFolder();
  const ui = await launch(pausedProfile(at('profile')));
  const { page } = ui;
  const fill = (label, text) => page.getByRole('textbox', { name: label, exact: true }).fill(text);
  writeFileSync(at('pond.json'), JSON.stringify({ world: 'bots', seed: 5, width: 64, height: 36 }));
  await ui.withFile('open', at('pond.json'));
  await ui.untilSeed(5);
  const population = async () => Number((await ui.text('.status .population')).replace(/\D/g, ''));
  const before = await population();

  await ui.button('Strike').click();
  await ui.stage.click();
  await expect.poll(population).toBeLessThan(before);
  await ui.tab('Diary');
  await ui.untilText('.diary', `A meteor killed ${before - (await population())} bots.`);
  await ui.menu('undo');
  await expect.poll(population).toBe(before);

  await ui.stage.press('7');
  await ui.button('Plan a change').click();
  await fill('New value of Sun at the top', '5000');
  await fill('Ramp over (ticks)', '10');
  await fill('At tick', '2');
  await page.keyboard.press('Enter');
  await ui.untilText('.change-form .failure', '“Sun at the top” must be a whole number');
  await fill('New value of Sun at the top', '6');
  await page.keyboard.press('Enter');
  await ui.untilText('.calendar', 'Set “Sun at the top” to 6, over 10 ticks.');

  await ui.button('Plan a change').click();
  await page.getByRole('combobox', { name: 'What', exact: true }).selectOption('Flood');
  const { x, y, width, height } = await ui.stage.boundingBox();
  await page.mouse.move(x + 2, y + 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 2, y + height - 2);
  await page.mouse.up();
  await ui.button('Plan it').click();
  await ui.untilText('.calendar', 'Flood the land in a box of 32 × 36 at (0, 0).');
  await expect.poll(() => page.locator('.timeline .planned').count()).toBe(2);

  await ui.goTo(7);
  await ui.tab('Settings');
  await expect.poll(() => page.locator('input[name=sunTop]').inputValue()).toBe('11');
  await ui.untilText('.param-note', 'On its way to 6, by tick 12');

  await ui.button('Strike').click();
  await ui.button('Plague').click();
  await page.getByLabel('Try it both ways').check();
  await ui.stage.click();
  await ui.untilText('.compare-names', 'With a plague');
  expect(await ui.button('Look').getAttribute('aria-pressed')).toBe('true');
  expect(ui.faults).toEqual([]);
});
