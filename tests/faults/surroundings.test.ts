// A full disk, a read-only one, a second writer and a worker that dies.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { recorded, reopened } from '../history/support.ts';
import { hostIn } from '../host/support.ts';
import { COMMAND, userEnv, vivarium } from '../support/cli.ts';
import { hashOfFile, run, scratchFolder, worldOf } from '../support/worlds.ts';
import { buildWith, smallDisk } from './support.ts';

const SIZE = { width: 64, height: 64 };
const NEW = ['run', 'bots', '--seed', '1', '--size', '64x64'];

function expectUnbroken(path) {
  const { world } = reopened(path);
  expect(digestOf(world)).toBe(digestOf(run(worldOf(SIZE), world.setup.tick)));
  return world.setup.tick;
}

const heldTick = (stderr) => Number(/holds the run up to tick ([\d,]+)/.exec(stderr)[1].replaceAll(',', ''));

function started(runs) {
  const app = hostIn(runs);
  app.page('create', { world: 'bots', options: { seed: 1, size: SIZE } });
  for (let tick = 0; tick < 5; tick++) app.page('step', {});
  return app;
}

it('stops the command line on a full disk, says what its file holds, and writes its other outputs', ({ skip }) => {
  const at = scratchFolder();
  const disk = smallDisk(at('disk'), 1, skip);
  const { status, stderr } = vivarium(...NEW, '--out', at('disk/a.vivarium'), '--out', at('b.vivarium'));
  expect([status, stderr]).toEqual([1, expect.stringContaining('a.vivarium: the disk is full')]);
  disk.fill();
  expect(expectUnbroken(at('disk/a.vivarium'))).toBe(heldTick(stderr));
  expect(expectUnbroken(at('b.vivarium'))).toBeGreaterThanOrEqual(heldTick(stderr));
});

it.runIf(process.platform === 'linux')('names a limit on the size of files, and leaves no half of one', () => {
  const at = scratchFolder();
  const args = ['--fsize=2000', ...COMMAND, ...NEW, '--ticks', '1', '--out', at('a.json')];
  const { stderr } = spawnSync('prlimit', args, { env: userEnv, encoding: 'utf8' });
  expect(stderr).toContain('a.json: the file would be larger than this disk or system allows');
  expect(readdirSync(at())).toEqual([]);
});

it('keeps a world that its full disk cannot, and saves it on another', async ({ skip }) => {
  const at = scratchFolder();
  const disk = smallDisk(at('disk'), 4, skip);
  const { page, main, now, notices } = started(at('disk/runs'));
  disk.fill();
  page('setParams', { params: { sunTop: 30 } });
  page('play', { running: true });
  await expect.poll(() => notices().join()).toContain('the disk is full. The world is paused');
  const { tick, digest } = now();
  expect(main('losses', null)).toEqual([expect.stringContaining('latest changes are not stored')]);
  expect(() => page('startAgain', {})).toThrow('save it on another disk');
  expect(() => main('save', { path: at('disk/a.vivarium'), overwrite: true })).toThrow('the disk is full');

  main('save', { path: at('a.vivarium'), overwrite: true });
  const { world, history } = reopened(at('a.vivarium'));
  expect([digestOf(world), history.snapshots().at(-1).tick]).toEqual([digest, tick]);
  expect(main('losses', null)).toEqual([]);
  disk.free();
  page('step', {});
  main('save', { path: at('disk/a.vivarium'), overwrite: true });
  expect(digestOf(reopened(at('disk/a.vivarium')).world)).toBe(now().digest);
});

it('reads from a read-only disk, writes nothing to it, and goes on with the last run once it may', async ({ skip }) => {
  const at = scratchFolder();
  const disk = smallDisk(at('disk'), 4, skip);
  const first = started(at('disk/runs'));
  const { digest } = first.now();
  first.main('save', { path: at('disk/a.vivarium'), overwrite: true });
  await first.main('quit', null);
  disk.remount('ro');

  const other = hostIn(at('runs'));
  other.main('open', { path: at('disk/a.vivarium') });
  expect(() => other.main('save', { path: at('disk/a.vivarium'), overwrite: false })).toThrow('the disk is read-only');
  expect(other.now().digest).toBe(digest);
  expect(() => hostIn(at('disk/new')).main('start', { resume: 'paused' })).toThrow('the disk is read-only');
  const again = hostIn(at('disk/runs'));
  expect(() => again.main('start', { resume: 'paused' })).toThrow('the disk is read-only');
  disk.remount('rw');
  again.main('start', { resume: 'paused' });
  expect([again.now().digest, again.notices()]).toEqual([digest, []]);
});

it('reads a file that another Vivarium is writing, and neither joins in nor replaces it', () => {
  const at = scratchFolder();
  const path = at('a.vivarium');
  const writer = run(recorded(path, SIZE), 10);
  writer.commit();
  for (const args of [
    ['run', path],
    [...NEW, '--force'],
  ]) {
    expect(vivarium(...args, '--ticks', 1, '--out', path).stderr).toContain('another program is using it');
  }
  const { main, now } = hostIn(at('runs'));
  main('open', { path });
  expect(now().digest).toBe(digestOf(writer.world));
  expect(() => main('save', { path, overwrite: true })).toThrow('another program is using it');
  run(writer, 10).commit();
  writer.close();
  expect(expectUnbroken(path)).toBe(20);
});

it('stops the command line where a worker dies in a tick, with a sound file', () => {
  const at = scratchFolder();
  const dying = `const { sub } = Atomics; let calls = 0;
    Atomics.sub = (...args) => { if (++calls > 20) throw new Error('dying'); return sub(...args); }`;
  const env = { ...userEnv, VIVARIUM_BUILD_DIR: buildWith(at('build'), 'pool', dying) };
  const args = [COMMAND[1], ...NEW, '--threads', '2', '--out', at('a.vivarium'), '--out', at('a.json')];
  const { status, stderr } = spawnSync(COMMAND[0], args, { env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('A worker thread has died')]);
  expect(expectUnbroken(at('a.vivarium'))).toBe(heldTick(stderr));
  // The tick broke off half way.
  expect(existsSync(at('a.json'))).toBe(false);
});

it('fails a film whose worker dies, keeps the old one, and makes it at the next try', async () => {
  const at = scratchFolder();
  const { page, main } = started(at('runs'));
  const ticket = main('grant', { path: at('a.gif') });
  const film = async () => {
    const { job } = page('exportFilm', { ticket, film: { format: 'gif', withWorld: false } });
    expect(main('losses', null)).toEqual([expect.stringContaining('a.gif is not finished')]);
    await expect.poll(() => main('losses', null)).toEqual([]);
    return page('job', { job });
  };
  expect(await film()).toMatchObject({ state: 'done' });
  const old = hashOfFile(at('a.gif'));
  page('step', {});
  vi.stubEnv('VIVARIUM_BUILD_DIR', buildWith(at('build'), 'film', 'process.exit(1)'));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await film()).toEqual({ state: 'failed', error: expect.stringContaining('thread stopped unexpectedly') });
  expect(hashOfFile(at('a.gif'))).toBe(old);
  vi.unstubAllEnvs();
  expect(await film()).toMatchObject({ state: 'done' });
  expect(hashOfFile(at('a.gif'))).not.toBe(old);
});
