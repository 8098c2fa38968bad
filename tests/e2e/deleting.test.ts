import { expect, it } from 'vitest';
import { scratchFolder } from '../support/worlds.ts';
import { launch, pausedProfile } from './app.ts';

it('deletes one thing on a double click or a held key, and brings it back by the key, the menu and the button', async () => {
  const ui = await launch(pausedProfile(scratchFolder()('profile'), { seed: 3, width: 48, height: 32 }));
  const { page, button, goTo } = ui;
  const texts = (selector) => expect.poll(() => page.locator(selector).allInnerTexts());
  const undoOffered = () => page.locator('.undo-offer').getByRole('button', { name: 'Undo' }).click();
  await goTo(30);
  for (const tick of [20, 10]) {
    await goTo(tick);
    await ui.set('sunTop', tick);
  }

  await ui.tab('History');
  const forks = ['Sun at the top from 16 to 20', 'Sun at the top from 16 to 10'];
  await texts('.branches b').toEqual(['Main', ...forks]);
  // Slowly enough for the next row to come under the pointer.
  await page.getByRole('button', { name: /^Delete Main/ }).dblclick({ delay: 150 });
  await ui.untilText('.undo-offer', 'Deleted the branch “Main”.');
  await texts('.branches b').toEqual(forks);
  await page.keyboard.press('ControlOrMeta+z');
  await texts('.branches b').toEqual(['Main', ...forks]);

  await ui.menu('addNote');
  await page.getByRole('dialog').getByRole('textbox').fill('Dusk');
  await page.keyboard.press('Enter');
  await button('Remove this note').click();
  await ui.untilText('.undo-offer', 'Deleted the note “Dusk”.');
  expect(await ui.text('.diary')).not.toContain('Dusk');
  await undoOffered();
  await ui.untilText('.diary', 'Dusk');

  await ui.menu('workbench');
  for (const name of ['Fern', 'Moss']) {
    await page.getByRole('dialog').getByRole('button', { name: 'New', exact: true }).click();
    await expect.poll(() => page.getByLabel('Name', { exact: true }).inputValue()).toBe('New creature');
    await page.getByLabel('Name', { exact: true }).fill(name);
    await button('Keep').click();
    await ui.untilText('.outcome', `${name} is kept`);
  }
  const own = '[aria-label=Yours] li';
  await button('Remove from the library').dblclick({ delay: 150 });
  await ui.untilText('.undo-offer >> nth=-1', 'Removed “Moss”.');
  await texts(own).toEqual(['Fern']);
  await page.keyboard.press('ControlOrMeta+z');
  await texts(own).toEqual(['Fern', 'Moss']);
  await page.getByLabel('Notes').fill('Likes shade');
  await button('Remove the changes').click();
  await expect.poll(() => page.getByLabel('Notes').inputValue()).toBe('');
  await undoOffered();
  await expect.poll(() => page.getByLabel('Notes').inputValue()).toBe('Likes shade');
  await page.keyboard.press('Escape');

  await ui.menu('experiment');
  await button('Vary another parameter').click();
  await button('Remove').first().dblclick({ delay: 150 });
  await expect.poll(() => page.locator('.plan-row').count()).toBe(1);
  await undoOffered();
  await expect.poll(() => page.locator('.plan-row').count()).toBe(2);
  // The next row's button takes the place of this one, and keeps the focus.
  await button('Remove').first().focus();
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down('Enter');
    await expect.poll(() => page.locator('.plan-row').count()).toBe(1);
  }
  await page.keyboard.up('Enter');
  expect(await page.locator('.plan-row button:focus').count()).toBe(1);
  await undoOffered();
  await expect.poll(() => page.locator('.plan-row').count()).toBe(2);
  await button('Remove').last().click();
  for (const label of ['Ticks', 'Seeds']) await page.getByRole('dialog').getByLabel(label, { exact: true }).fill('1');
  await ui.untilText('.plan [role=status]', '3 runs');
  await button('Run').click();
  await button('Delete these results').dblclick({ delay: 150 });
  await ui.untilText('.findings', 'Ask a question of many worlds');
  await ui.menu('undo');
  await ui.untilText('.standing', '3 of 3 runs');
  expect(ui.faults).toEqual([]);
});
