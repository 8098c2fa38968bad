import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LESSON, planFile, rowsOf } from '../experiments/support.ts';
import { commandJson } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { launch, pausedProfile } from './app.ts';

it('runs a plan made from the open world, opens a run, trades with the command line, and runs a lesson', async () => {
  const at = scratchFolder();
  const app = await launch(pausedProfile(at('profile'), { seed: 3, width: 48, height: 32 }));
  const { page, button } = app;
  const field = (label) => page.getByRole('dialog').getByLabel(label, { exact: true });
  const answerDialog = (path) => app.withFile('experiment', path);
  await app.goTo(5);
  await app.set('shade', 2);
  await app.menu('experiment');
  await app.untilText('.plan', 'Shade 2');

  await field('Values').fill('0.1, 7');
  await app.untilText('.plan [role=status]', 'from 0 to 1, not "7"');
  expect(await button('Run').isDisabled()).toBe(true);
  await field('Values').fill('0.1, 0.5');
  await field('Ticks').fill('60');
  await field('Seeds').fill('3');
  await button('Vary another parameter').click();
  await field('Parameter').last().selectOption('sunTop');
  await field('Values').last().fill('10 to 30 by 20');
  await app.untilText('.plan [role=status]', '12 runs');
  await button('Run').click();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await app.menu('experiment');
  await app.untilText('.standing', '12 of 12 runs');
  await button('Stop').waitFor({ state: 'detached' });

  await answerDialog(at('plan.json'));
  await button('Save the plan').click();
  await app.untilText('.findings [role=alert]', 'Saved plan.json');
  await commandJson('sweep', at('plan.json'), '--out', at('by-hand'));
  mkdirSync(at('exports'));
  await answerDialog(at('exports'));
  await button('Export').click();
  await app.untilText('.findings [role=alert]', 'The tables and the plan are in');
  const [exported] = readdirSync(at('exports'));
  expect(readFileSync(at(`exports/${exported}/results.csv`))).toEqual(readFileSync(at('by-hand/results.csv')));

  await answerDialog(at('by-hand'));
  await button('Open results').click();
  await expect.poll(() => field('Experiment shown').inputValue()).toBe('');
  await page.getByRole('button', { name: /^Mutation rate 0.1, Sun at the top 10/ }).press('ArrowRight');
  await app.untilText('.runs .help', 'Mutation rate 0.5');
  const rows = rowsOf(at('by-hand/results.csv')).filter((row) => row.mutationRate === '0.5' && row.sunTop === '10');
  const mean = rows.reduce((sum, { population }) => sum + Number(population), 0) / 3;
  for (const shown of ['.outcome-map [aria-pressed=true] b', '.bands .key:last-child b']) {
    expect(Number.parseFloat(await app.text(shown))).toBe(Number(mean.toPrecision(3)));
  }
  await page.getByRole('button', { name: /^Seed 2/ }).click();
  await app.untilSeed(2);
  expect(await app.moment()).toEqual({ tick: 60, digest: expect.stringContaining(rows[1].digest.slice(0, 8)) });

  const title = '<b>Grow</b>';
  await app.withFile('lessons', planFile(at('lesson.json'), { ...LESSON, title }));
  await app.menu('lessons');
  await button('Open a lesson…').click();
  await app.untilText('.lesson h2', title);
  expect(await button('Run 4 worlds').isDisabled()).toBe(true);
  await field('Both live.').check();
  await button('Run 4 worlds').click();
  await app.untilText('.verdict', 'Your runs say otherwise.');
  await button('Dark').click();
  await app.untilText('.lesson-card', 'Watch them.');
  expect(app.faults).toEqual([]);
});

it('keeps a typed plan through another plan, deleted results and a restart, and offers Undo only for what is lost', async () => {
  const at = scratchFolder();
  let app = await launch(pausedProfile(at('profile')));
  const field = (label) => app.page.getByRole('dialog').getByLabel(label, { exact: true });
  const untilValue = (label, value) => expect.poll(() => field(label).inputValue()).toBe(value);
  const withPlanFile = async (action, outcome) => {
    await app.withFile('experiment', at('plan.json'));
    await app.button(action).click();
    await app.untilText('.findings [role=alert]', outcome);
  };
  const openPlan = async (offers) => {
    await withPlanFile('Open a plan', 'Opened plan.json');
    await untilValue('Ticks', '1');
    expect(await app.page.locator('.undo-offer').allInnerTexts()).toEqual(
      offers.map((text) => expect.stringContaining(text)),
    );
  };
  const undo = () => app.page.locator('.undo-offer').getByRole('button', { name: 'Undo' }).click();
  const REPLACED = 'Replaced the plan that you had typed.';

  await app.menu('experiment');
  await app.button('From this moment').click();
  await app.untilText('.plan', 'this world at tick 0');
  for (const label of ['Ticks', 'Seeds']) await field(label).fill('1');
  await withPlanFile('Save the plan', 'Saved plan.json');
  await openPlan([]);
  await field('Ticks').fill('2');
  await app.button('Run').click();
  await app.button('Delete these results').waitFor();
  await openPlan([]);

  // The results, the plan in the file and the typed plan each have a start of their own.
  await app.page.keyboard.press('Escape');
  await app.goTo(5);
  await app.menu('experiment');
  await app.button('From this moment').click();
  await app.untilText('.plan', 'this world at tick 5');
  await field('Seeds').fill('2');
  await field('Ticks').fill('3');
  await openPlan([REPLACED]);
  await undo();
  await untilValue('Ticks', '3');
  await app.button('Delete these results').click();
  await app.untilText('.undo-offer', 'Deleted');
  await undo();
  await app.untilText('.standing', '3 of 3 runs');
  await app.button('Run').click();
  await app.untilText('.standing', '6 of 6 runs');
  await app.untilText('.plan', 'this world at tick 5');

  await app.button('New worlds like this').click();
  await untilValue('Size', '16x16');
  await field('Size').fill('20x10');
  await field('Ticks').fill('4');
  await app.button('Stop').waitFor({ state: 'detached' });
  expect(app.faults).toEqual([]);
  await app.app.close();
  app = await launch(at('profile'));
  await app.set('shade', 2);
  await app.menu('experiment');
  await app.untilText('.plan', 'Shade 2');
  expect([await field('Size').inputValue(), await field('Ticks').inputValue()]).toEqual(['20x10', '4']);
  await openPlan([REPLACED]);
  expect(app.faults).toEqual([]);
});
