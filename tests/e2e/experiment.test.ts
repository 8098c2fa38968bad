import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { rowsOf } from '../experiments/support.ts';
import { vivariumJson } from '../support/cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { launch, pausedProfile } from './app.ts';

it('runs a plan made from the open world, opens a run, and trades with the command line', async () => {
  const at = scratchFolder();
  const app = await launch(pausedProfile(at('profile')));
  const { page, button } = app;
  const field = (label) => page.getByRole('dialog').getByLabel(label, { exact: true });
  const answerDialog = (path) => app.withFile('experiment', path);
  await app.create({ seed: 3, width: 48, height: 32 });
  await app.pause();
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
  vivariumJson('sweep', at('plan.json'), '--out', at('by-hand'));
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
  expect(app.faults).toEqual([]);
});
