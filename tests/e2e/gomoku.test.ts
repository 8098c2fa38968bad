import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { commandJson } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { CHECKOUT, launch, pausedProfile } from './app.ts';

it('shows a generation’s games, lets a person play a stored champion and another person, and keeps the game', async () => {
  const at = scratchFolder();
  const scene = { world: 'gomoku', seed: 2, width: 19, params: { population: 16, challenges: 2 } };
  writeFileSync(at('league.json'), JSON.stringify(scene));
  const ui = await launch(pausedProfile(at('profile')), CHECKOUT, at('league.json'));
  const { page } = ui;
  const count = (selector) => expect.poll(() => page.locator(`.gomoku .top ${selector}`).count());
  const click = async (x, y) => {
    const box = await page.locator('.gomoku .top').boundingBox();
    await page.mouse.move(box.x + (box.width * (x + 1.15)) / 20.3, box.y + (box.height * (y + 1.15)) / 20.3);
    await page.mouse.down();
    // As when another window opens over the pointer. It takes away the faint stone that was pressed.
    await page.locator('.gomoku .top').dispatchEvent('pointerleave');
    await page.mouse.up();
  };

  await ui.untilText('.gomoku', 'No games yet');
  await ui.step(3);
  await ui.untilText('.gomoku h2', 'Generation 3');
  await count('.stone').toBeGreaterThan(2);
  expect(await commandJson('run', at('league.json'), '--ticks', 3)).toMatchObject(await ui.moment());

  await page.keyboard.press('g');
  await ui.untilText('.panel h3', 'Champion of generation 3');
  await page.getByLabel('Generation', { exact: true }).fill('2');
  await ui.untilText('.panel h3', 'Champion of generation 2');
  const { stats } = await commandJson('run', at('league.json'), '--ticks', 2);
  expect((await page.locator('.shape-scores .score').allInnerTexts()).slice(0, 2)).toEqual(
    [stats.attackFive, stats.defenceFive].map(String),
  );
  await ui.button('White').click();
  await ui.button('Start the game').click();
  await ui.untilText('.seats', 'Champion of generation 2');
  await count('.stone.black').toBe(1);
  for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await page.locator('.gomoku .top').press(key);
  await count('.stone').toBe(3);
  await page.keyboard.press('h');
  await count('.heat .best').toBeGreaterThan(0);
  await page.keyboard.press('u');
  await count('.stone').toBe(1);

  await ui.button('Person').click();
  await ui.button('Start the game').click();
  await count('.stone').toBe(0);
  const fitted = await page.locator('.gomoku .top').boundingBox();
  await page.keyboard.press('+');
  for (let move = 0; move < 8; move++) {
    await click(18 - (move >> 1), move % 2 ? 18 : 6);
    await count('.stone').toBe(move + 1);
  }
  expect(await page.locator('.gomoku .top').boundingBox()).toEqual(fitted);
  await ui.withFile('save', at('mine.vivarium'));
  await ui.untilText('.status .saving', 'Saved');
  expect(await commandJson('reply', at('mine.vivarium'))).toEqual({ x: 14, y: 6 });

  await ui.withFile('open', at('league.json'));
  await ui.untilText('.gomoku', 'No games yet');
  await ui.withFile('open', at('mine.vivarium'));
  await ui.untilText('.gomoku h2', 'Black to move');
  await click(14, 6);
  await ui.untilText('.gomoku h2', 'Black wins');
  await count('.winning').toBe(1);
  expect(await ui.text('.move-list li:last-child')).toMatch(/^9\s*P13$/);
  await ui.untilText('.tally', 'Black, against a person\t1\t0\t0');
  expect(ui.faults).toEqual([]);
});
