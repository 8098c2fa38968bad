// Planted cases, through the command line.
import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Simulation } from '../../sim/history/simulation.ts';
import { subjectOf } from '../../sim/why/subject.ts';
import { whyDidTheyWin } from '../../sim/why/why.ts';
import { vivarium } from '../support/cli.ts';
import { command, commandJson } from '../support/in-process-cli.ts';
import { scratchFolder, worldOf } from '../support/worlds.ts';

/** It basks, rests twice and breeds. */
const RESIDENT = [20, 0, 0, 30, 2, 59, 58];
const PARAMS = { edges: 'torus', sunTop: 24, sunBottom: 24, sunPace: 0, foodRain: 0, rotTicks: 2, maxAge: 20 };
const withUnread = (genome, value) => [...genome, 0, 0, 0, value];

/** Stores a run until a family has taken over, and gives that family. */
function record(path, scene) {
  const simulation = Simulation.of(
    worldOf({ width: 16, height: 16, params: { ...PARAMS, mutationRate: 0 }, ...scene }),
  );
  simulation.recordTo(path);
  let winner;
  while (!winner && simulation.world.setup.tick < 20_000) {
    for (let tick = 0; tick < 50; tick++) simulation.step();
    winner = simulation.world.descent().clades.find(({ family, shares }) => family && shares.at(-1) > 0.7);
  }
  simulation.commit();
  const subject = subjectOf(simulation, winner.id);
  simulation.close();
  return subject;
}

function plantHelpful(path) {
  const mutant = withUnread(RESIDENT.with(1, 20), 7);
  return record(path, { founders: [{ genome: RESIDENT, weight: 5 }, mutant] });
}

it('names a planted helpful gene, and says the same on any number of threads', async () => {
  const path = scratchFolder()('helpful.vivarium');
  const { name } = plantHelpful(path);
  const why = await commandJson('why', path, name.toUpperCase(), '--threads', 1);
  expect(why).toMatchObject({ verdict: 'selection', genes: [1], tested: [{ gene: 1, value: 20, before: 0 }] });
  expect(why.sentences[0]).toMatch(
    /^Gene 1 makes it bask, where it used to rest\. With it, the family spreads in \d+ of 10/,
  );
  expect(await commandJson('why', path, name, '--threads', 2)).toEqual(why);
});

it('credits no gene with a takeover by one that is never read', () => {
  const path = scratchFolder()('neutral.vivarium');
  const { name } = record(path, {
    width: 12,
    height: 12,
    founders: [1, 2, 3].map((value) => withUnread(RESIDENT, value)),
  });
  const { status, stdout } = vivarium('why', path, name, '--threads', 1);
  expect([status, ...stdout.split('\n', 2)]).toEqual([
    0,
    `${name}: luck`,
    expect.stringMatching(/^No gene mattered: it was luck\..* No gene that is ever read set it apart/),
  ]);
});

it('finds among its neighbours that a family cannot do without breeding', async () => {
  const path = scratchFolder()('helpful.vivarium');
  const { name } = plantHelpful(path);
  const { effects, tested, genome } = await commandJson('why', path, name, '--knockout', '--threads', 1);
  expect([genome.slice(0, 4), tested]).toEqual([
    [20, 20, 0, 30],
    [0, 1, 2, 3, 4, 5, 6],
  ]);
  expect(effects[3]).toBeLessThan(-0.8);
  expect(effects[10]).toBe(0);
});

it('stops when it is cancelled, and refuses bad files and names by cause', async () => {
  const paths = scratchFolder();
  const path = paths('helpful.vivarium');
  const subject = plantHelpful(path);
  const controller = new AbortController();
  const answer = whyDidTheyWin(subject, { signal: controller.signal });
  controller.abort();
  await expect(answer).rejects.toThrow(/abort/);

  writeFileSync(paths('scene.json'), '{"world":"bots"}');
  await command('run', 'life', '--size', '8x8', '--ticks', 1, '--out', paths('life.vivarium'));
  for (const [args, cause] of [
    [[path, `${subject.name}x`], `Did you mean ${subject.name}?`],
    [[path, subject.name, '--at', 0], 'no family has been named'],
    [[paths('gone.vivarium'), 'x'], 'no such file'],
    [[paths('scene.json'), 'x'], 'has no stored past'],
    [[paths('life.vivarium'), 'x'], 'A life world has no families'],
  ]) {
    expect(await command('why', ...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  }
});
