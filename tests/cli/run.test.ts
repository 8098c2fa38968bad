import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { beforeEach, expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { query } from '../history/support.ts';
import { COMMAND, itWithCtrlC, startVivarium, userEnv, vivarium, vivariumJson } from '../support/cli.ts';
import { command, commandJson } from '../support/in-process-cli.ts';
import { hashOfFile, run, scratchFolder, worldOf } from '../support/worlds.ts';

const NEW = ['run', 'bots', '--size', '96x64', '--seed', '7'];
const digestAt = (tick) => digestOf(run(worldOf({ seed: 7, width: 96, height: 64 }), tick));

let at;
beforeEach(() => {
  at = scratchFolder();
});

it('prints one JSON object with the fields that other programs rely on', () => {
  const result = vivariumJson(...NEW, '--ticks', 30, '--threads', 3);
  expect(result).toMatchObject({
    world: 'bots',
    seed: 7,
    tick: 30,
    width: 96,
    height: 64,
    threads: 3,
    digest: digestAt(30),
  });
  // The first release had 30.
  const added = ['year', 'winter', 'relief', 'lakes', 'landScale'];
  expect(Object.keys(result.params).filter((name) => !added.includes(name))).toHaveLength(30);
  expect(Object.keys(result.stats)).toEqual(
    'population organBearers genotypes foodCells births deaths moves energyFromSun energyFromBites energyFromFood'.split(
      ' ',
    ),
  );
  expect(Math.min(result.work, result.seconds)).toBeGreaterThan(0);
});

it('gives the same output and status on the Node that the user has, which may have to hand over', () => {
  const asUser = (...args) => spawnSync(COMMAND[0], [COMMAND[1], ...args], { encoding: 'utf8', env: userEnv });
  const { status, stdout, stderr } = asUser(...NEW, '--ticks', '5', '--json');
  expect([status, stderr, JSON.parse(stdout).digest]).toEqual([0, '', digestAt(5)]);
  expect(asUser('run', 'Мир é')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('Мир é') });
});

it('picks a seed and prints it', async () => {
  const { stdout } = await command('run', 'bots', '--size', '8x8', '--ticks', 0);
  const again = await commandJson(
    'run',
    'bots',
    '--size',
    '8x8',
    '--ticks',
    0,
    '--seed',
    stdout.match(/seed (\d+)/)[1],
  );
  expect(stdout).toContain(again.digest);
});

it('goes on from a world file, an earlier tick of it and a scene as if it had never stopped', async () => {
  const first = await commandJson(
    ...NEW,
    '--ticks',
    40,
    ...['a.vivarium', 'b.VIVARIUM', 'a.json', 'a.png'].flatMap((name) => ['--out', at(name)]),
  );
  const before = hashOfFile(at('a.vivarium'));
  for (const source of ['a.vivarium', 'b.VIVARIUM', 'a.json'])
    expect((await commandJson('run', at(source), '--ticks', 25)).digest).toBe(digestAt(65));
  expect(await commandJson('run', at('a.vivarium'), '--ticks', 0)).toMatchObject({ stats: first.stats, work: 0 });
  expect((await commandJson('run', at('a.vivarium'), '--at', 11, '--ticks', 2)).digest).toBe(digestAt(13));
  expect(hashOfFile(at('a.vivarium'))).toBe(before);
  expect(decode(readFileSync(at('a.png')))).toMatchObject({ width: 96, height: 64 });
  expect(readdirSync(at())).toHaveLength(4);
});

it('continues in place, and branches where the past is changed', async () => {
  const file = at('a.vivarium');
  await commandJson(...NEW, '--ticks', 20, '--out', file);
  await commandJson('run', file, '--ticks', 20, '--out', file);
  const { digest } = await commandJson('run', file, '--at', 10, '--set', 'sunTop=30', '--ticks', 5, '--out', file);
  expect(await commandJson('info', file)).toMatchObject({
    world: 'bots',
    seed: 7,
    tick: 15,
    params: { sunTop: 30 },
    edits: [{ tick: 10, params: { sunTop: 30 } }],
    branches: [{ lastTick: 40 }, { forkTick: 10, lastTick: 15 }],
  });
  expect((await commandJson('run', file, '--ticks', 0)).digest).toBe(digest);
  expect((await command('verify', file)).status).toBe(0);
});

it('lets flags win over a preset, and both over a scene', async () => {
  writeFileSync(at('a.json'), '{"world": "bots", "width": 20, "params": {"sunTop": 1, "sunBottom": 1, "upkeep": 2}}');
  const result = await commandJson(
    'run',
    at('a.json'),
    '--set',
    'SUNTOP=3',
    '--preset',
    'classic',
    '--size',
    '10X12',
    '--ticks',
    0,
  );
  expect(result).toMatchObject({ width: 10, height: 12, params: { sunTop: 3, sunBottom: 6, upkeep: 2 } });
});

it('exports the generations table, with its columns', async () => {
  await commandJson(...NEW, '--ticks', 30, '--out', at('a.vivarium'));
  expect(
    vivarium(
      'export',
      at('a.vivarium'),
      '--what',
      'stats',
      '--out',
      at('a.csv'),
      '--from',
      10,
      '--to',
      20,
      '--every',
      5,
    ).status,
  ).toBe(0);
  const rows = query(at('a.vivarium'), 'SELECT * FROM generations WHERE tick IN (10, 15, 20)').map(
    ({ branch, ...rest }) => ({ ...rest, branch }),
  );
  expect(readFileSync(at('a.csv'), 'utf8')).toBe(`${[Object.keys(rows[0]), ...rows.map(Object.values)].join('\n')}\n`);
  expect(rows[2]).toMatchObject(run(worldOf({ seed: 7, width: 96, height: 64 }), 20).stats());
});

it('lists parameters and presets', async () => {
  const { params, presets } = vivariumJson('params', 'bots');
  expect(params.foodRain).toMatchObject({ default: 2000, min: 0, max: 1_000_000 });
  expect(Object.keys(presets)).toEqual(expect.arrayContaining(['meadow', 'classic']));
  expect((await command('params', 'bots')).stdout).toContain('mutationRate = 0.25');
});

it('warns of energy from nothing, and runs', async () => {
  const { status, stderr } = await command(...NEW, '--ticks', 1, '--set', 'organYield=5', '--set', 'corpseEnergy=21');
  expect([status, stderr.match(/energy from nothing/g).length]).toEqual([0, 2]);
});

it('refuses a wrong call with status 2 and a line or two, before it writes anything', async () => {
  const file = at('a.vivarium');
  const out = at('out.vivarium');
  await commandJson(...NEW, '--ticks', 5, '--out', file, '--out', at('a.json'));
  const before = hashOfFile(file);
  const calls = [
    [['run', 'bost'], 'Did you mean bots?'],
    [['run', at('none.json')], 'no such file'],
    [[...NEW, '--tiks', 5], '--ticks'],
    [[...NEW, '--ticks', -1], '--ticks must be'],
    [[...NEW, '--threads', 0], '--threads must be'],
    [[...NEW, '--preset', 'clasic'], 'Did you mean classic?'],
    [[...NEW, '--set', 'mutationrat=1'], 'Did you mean mutationRate?'],
    [[...NEW, '--set', 'shade=101'], 'from 0 to 100'],
    [[...NEW, '--set', 'shade'], 'NAME=VALUE'],
    [[...NEW, '--at', 3], '--at needs a world file'],
    [[...NEW, '--out', file], '--force'],
    [[...NEW, '--out', at('a.txt')], '.vivarium, .json, .png'],
    [[...NEW, '--out', at('no/a.json')], 'no such file or folder'],
    [['run', 'bots', '--size', '100000x100000'], 'from 8 to 4,096'],
    [['run', file, '--size', '10x10'], 'size cannot change'],
    [['run', file, '--seed', 8], 'seed cannot change'],
    [['run', file, '--set', 'edges=box'], 'edges cannot change'],
    [['run', file, '--at', 6], 'from 0 to 5'],
    [['run', at('a.json'), '--size', '100x100'], 'size cannot change'],
  ];
  for (const [args, cause] of calls) {
    const { status, stdout, stderr } = await command(...args, '--out', out, '--json');
    expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
    expect(stderr.trim().split('\n').length).toBeLessThan(3);
  }
  expect([existsSync(out), hashOfFile(file)]).toEqual([false, before]);
});

async function runningUntilStored(file) {
  const job = startVivarium(...NEW, '--out', file, '--out', at('end.json'), '--json');
  await expect.poll(async () => (existsSync(file) ? (await commandJson('info', file)).tick : 0)).toBeGreaterThan(0);
  return job;
}

itWithCtrlC('ends cleanly on Ctrl-C, and writes its outputs', async () => {
  const job = await runningUntilStored(at('a.vivarium'));
  job.signalAll('SIGINT');
  const { status, stdout } = await job.ended;
  expect(status).toBe(0);
  for (const output of ['a.vivarium', 'end.json'])
    expect((await commandJson('run', at(output), '--ticks', 0)).digest).toBe(JSON.parse(stdout).digest);
});

it('leaves a file that replays to the unbroken run when it is killed', async () => {
  const job = await runningUntilStored(at('a.vivarium'));
  job.signalAll('SIGKILL');
  await job.ended;
  const { tick, digest } = await commandJson('run', at('a.vivarium'), '--ticks', 3, '--out', at('a.vivarium'));
  expect(tick).toBeGreaterThan(3);
  expect(digest).toBe(digestAt(tick));
});

it.runIf(process.platform === 'linux')('shows a bar with the time left, or the world, on a terminal', () => {
  const onTerminal = (...args) => {
    const command = [...COMMAND, ...NEW, '--ticks', 2000, ...args].map((word) => `'${word}'`).join(' ');
    const env = { ...userEnv, CI: undefined, TERM: 'xterm-256color', NO_COLOR: undefined, FORCE_COLOR: undefined };
    return spawnSync('script', ['-qec', command, '/dev/null'], { encoding: 'utf8', env }).stdout;
  };
  expect(onTerminal()).toMatch(/[█░]{20} \d+% · \d+ s left/);
  const watched = onTerminal('--watch');
  expect(watched).toMatch(/38;5;\d+;48;5;\d+m▀/);
  expect(watched).toContain('\x1b[?25h');
});
