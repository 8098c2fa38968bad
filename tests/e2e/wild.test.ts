import { expect, it } from 'vitest';
import { commandJson } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { CHECKOUT, launch, smallWindowProfile } from './app.ts';

it('opens on the wild, explains a creature, reloads what it saved, and leads on to the meadow by the tour and the toolbar', async () => {
  const at = scratchFolder();
  const ui = await launch(smallWindowProfile(at('profile')), { ...CHECKOUT, tour: true });
  await ui.untilTick(1);
  await ui.pause();
  expect(await ui.text('.toolbar h1')).toBe('Savanna');
  expect(await ui.text('.status .population')).toMatch(/^[\d,]+ plants\s+[\d,]+ grazers\s+[\d,]+ hunters$/);

  await ui.untilText('.ends', 'Plants, grazers and hunters over the whole run');
  await ui.tab('Guide');
  await ui.untilText('.ends', 'Families over the whole run');

  await ui.stage.press('Enter');
  await expect
    .poll(() => ui.text('.identity h2'))
    .toMatch(/^(Grass|A lone cell of wood|Part of a .* cells|A grazer|A hunter)$/);
  await expect.poll(() => ui.page.getByRole('list', { name: 'Genome', exact: true }).locator('li').count()).toBe(64);

  // The census of a box that is drawn from the keyboard.
  for (const key of ['b', 'Shift+Enter', 'Shift+ArrowRight', 'Shift+ArrowDown', 'Enter']) await ui.stage.press(key);
  await ui.untilText('.census > h3', '11 × 11');
  await ui.untilText('.census table', 'Grazers');
  expect(await ui.page.locator('.census-box').count()).toBe(1);
  await ui.button('Remove the box').click();
  await ui.untilText('.panel', 'Drag a box on the map');

  await ui.withFile('save', at('wild.vivarium'));
  await ui.untilText('.status .saving', 'Saved');
  const saved = await ui.moment();
  expect(await commandJson('run', at('wild.vivarium'), '--ticks', 0)).toMatchObject({ world: 'wild', ...saved });

  await ui.button('Or start with a simpler world, Bots: Meadow').click();
  await ui.untilText('.toolbar h1', 'Meadow');
  await ui.untilText('.tour', 'Each dot is a bot');
  expect(await ui.page.locator('.tour .link').count()).toBe(0);
  await ui.withFile('open', at('wild.vivarium'));
  await ui.untilText('.toolbar h1', 'wild');
  expect(await ui.moment()).toEqual(saved);

  await ui.button('Kind of world: The wild').click();
  await ui.page.getByRole('button', { name: /^Bots: Meadow/ }).click();
  await ui.untilText('.toolbar h1', 'Meadow');
  expect(ui.faults).toEqual([]);
});
