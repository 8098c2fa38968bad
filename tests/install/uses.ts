// What must work however Vivarium was installed. The checkout's command line gives the expected values.
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { launch } from '../e2e/app.ts';
import { vivariumJson } from '../support/cli.ts';
import { STUDY } from '../support/manual.ts';
import { CALM } from '../worlds/bots/support.ts';
import { appAsUser, asUser, inTrial, startAsUser, USER, untilWindow } from './user.ts';

const SMALL = ['bots', '--seed', 7, '--size', '64x48', '--ticks', 60];
const BASKER = { x: 16, y: 16, energy: 30, genome: [20, 30, 2, 61, 60] };
const ONE_BOT = { world: 'bots', seed: 5, width: 33, height: 33, params: { ...CALM, rotTicks: 5 }, bots: [BASKER] };
const PLAN = { world: 'bots', size: '32x32', ticks: 40, seeds: 2, vary: { sunTop: [10, 20] } };
const SAVING_SCRIPT = `import { open } from 'vivarium';
  const world = await open('bots', { seed: 7, size: '64x48', threads: 2 });
  world.step(60);
  await world.save(process.argv[2]);`;

const installed = (...args) => JSON.parse(asUser('vivarium', ...args, '--json'));
const momentOf = ({ tick, digest }) => ({ tick, digest });

function newFolder() {
  const folder = asUser('mktemp', '-d', '-p', USER.home);
  return (name) => join(folder, name);
}

/** The app leaves a core free, so on two cores no world has workers. This restarts its sim as if there were four. */
async function pretendFourCores(ui, workerLog) {
  const preface = inTrial('four-cores.mjs');
  writeFileSync(
    preface,
    `import { appendFileSync } from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    import os from 'node:os';
    os.availableParallelism = () => 4;
    syncBuiltinESMExports();
    process.on('worker', () => appendFileSync(${JSON.stringify(workerLog)}, 'w'));
    await import(process.argv.pop());`,
  );
  await ui.app.evaluate(({ utilityProcess }, script) => {
    const { fork } = utilityProcess;
    utilityProcess.fork = (sim, args, options) => fork(script, [...args, sim], options);
  }, preface);
  process.kill(await ui.simPid(), 'SIGKILL');
  await ui.untilText('.notice', 'It has resumed');
}

export function itWorks(command) {
  it('is on the path, and runs each world as the checkout does', () => {
    expect(asUser('sh', '-c', 'command -v vivarium')).toBe(command);
    for (const world of ['bots', 'stones', 'life', 'gomoku']) {
      const call = ['run', world, '--seed', 7, '--ticks', 3];
      expect(momentOf(installed(...call))).toEqual(momentOf(vivariumJson(...call)));
    }
  });

  it('has threads on the command line: for a large world, a film and a sweep', () => {
    const at = newFolder();
    const large = ['run', 'bots', '--seed', 7, '--size', '1024x512', '--ticks', 20, '--threads'];
    expect(installed(...large, 3)).toMatchObject({ ...momentOf(vivariumJson(...large, 1)), threads: 3 });

    installed('run', ...SMALL, '--out', at('a.vivarium'));
    asUser('vivarium', 'export', at('a.vivarium'), '--out', at('a.gif'));
    expect(readFileSync(at('a.gif'), 'latin1').slice(0, 6)).toBe('GIF89a');

    writeFileSync(at('plan.json'), JSON.stringify(PLAN));
    installed('sweep', at('plan.json'), '--jobs', 2, '--out', at('installed'));
    vivariumJson('sweep', at('plan.json'), '--out', at('checkout'));
    expect(readFileSync(at('installed/results.csv'))).toEqual(readFileSync(at('checkout/results.csv')));
  });

  it('runs the manual’s scripts, and one that has threads and saves a world file', () => {
    const at = newFolder();
    writeFileSync(at('hunters.mjs'), STUDY.js);
    writeFileSync(at('hunters.py'), STUDY.python);
    expect(asUser('vivarium', 'script', at('hunters.mjs'))).toBe(STUDY.printed);
    expect(asUser('python3', at('hunters.py'))).toBe(STUDY.printed);

    writeFileSync(at('save.js'), SAVING_SCRIPT);
    asUser('vivarium', 'script', at('save.js'), at('a.vivarium'));
    expect(momentOf(installed('run', at('a.vivarium'), '--ticks', 0))).toEqual(momentOf(vivariumJson('run', ...SMALL)));
  });

  it('opens a file in a sandboxed window, with threads for a film, a knockout, an experiment and a large world', async () => {
    const at = newFolder();
    writeFileSync(at('one.json'), JSON.stringify(ONE_BOT));
    const stored = momentOf(installed('run', at('one.json'), '--ticks', 2, '--out', at('a.vivarium')));
    const relative = join(basename(at('')), 'a.vivarium');
    const ui = await launch(at('profile'), appAsUser(), relative);
    const { page, button, untilText } = ui;
    page.setDefaultTimeout(90_000);
    const field = (label) => page.getByRole('dialog').getByLabel(label, { exact: true });
    expect(await ui.moment()).toEqual(stored);
    const pid = await ui.app.evaluate(({ app }) => app.getAppMetrics().find(({ type }) => type === 'Tab').pid);
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    expect(status).toMatch(new RegExp(`^Uid:\\s+${USER.uid}\\s`, 'm'));
    // Chromium's sandbox gives the page a process namespace of its own, and so a second id.
    expect(status).toMatch(/^NSpid:\s+\d+\s+\d+/m);

    await ui.withFile('exportFilm', at('a.gif'));
    await button('GIF').click();
    await button('Export…').click();
    await untilText('.notice', 'Exported a.gif');
    expect(readFileSync(at('a.gif'), 'latin1').slice(0, 6)).toBe('GIF89a');

    await ui.stage.press('Enter');
    await ui.tab('Bot');
    await button('Which genes matter?').click();
    await untilText('.knockout', 'genes that are read');

    await ui.menu('experiment');
    await field('Values').fill('0.1, 0.5');
    await field('Ticks').fill('40');
    await field('Seeds').fill('2');
    await button('Run').click();
    await untilText('.standing', '4 of 4 runs');
    await page.locator('.bands .key').first().waitFor();
    await page.keyboard.press('Escape');

    await pretendFourCores(ui, at('workers'));
    await ui.create({ seed: 9, width: 1024, height: 512 });
    await ui.untilTick(5);
    await ui.pause();
    const large = await ui.moment();
    expect(existsSync(at('workers')) && readFileSync(at('workers'), 'utf8')).toBe('ww');
    const alone = ['run', 'bots', '--seed', 9, '--size', '1024x512', '--ticks', large.tick, '--threads', 1];
    expect(large).toEqual(momentOf(vivariumJson(...alone)));

    await ui.withFile('save', at('large.vivarium'));
    await untilText('.status .saving', 'Saved');
    expect(momentOf(installed('run', at('large.vivarium'), '--ticks', 0))).toEqual(large);
    expect(ui.faults).toEqual([]);
  });

  it('hands a file to the window that is open, and quits on Ctrl-C', async () => {
    const at = newFolder();
    installed('run', ...SMALL, '--out', at('Handed over.vivarium'));
    const first = startAsUser('vivarium', 'app');
    untilWindow('. Vivarium$');
    asUser('timeout', 120, 'vivarium', 'app', at('Handed over.vivarium'));
    untilWindow('^Handed over');
    first.kill('SIGINT');
    expect(await once(first, 'exit')).toEqual([0, null]);
  });
}
