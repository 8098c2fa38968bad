// @module-tag slow
// A world whose ticks are taken in parts.
import { expect, it } from 'vitest';
import { verifyHistory } from '../../sim/history/verify.ts';
import { pictureOf } from '../../sim/host/pictures.ts';
import { scratchFolder } from '../support/worlds.ts';
import { hostIn } from './support.ts';

const FRAME = { view: { left: 0, top: 0, columns: 8, rows: 8, stride: 1 }, colouring: 'family', closeUp: false };

it('answers the user during a tick, and lets all else see only whole ticks', async () => {
  const { host, page, now } = hostIn(scratchFolder()('runs'));
  page('create', { world: 'bots', options: { seed: 1, size: { width: 512, height: 264 }, params: { density: 0.01 } } });
  page('step', {});

  const replaced = page('frame', FRAME);
  const census = page('query', { question: { ask: 'census', box: { x: 0, y: 0, width: 64, height: 64 } } });
  const digest = page('digest', {});
  expect(page('select', { point: { x: 200, y: 100 }, reach: 100 })).toBe(true);
  page('play', { running: false });
  expect(page('frame', { ...FRAME, isUrgent: true }).status).toMatchObject({ tick: 0, selection: { alive: true } });
  const whole = page('frame', FRAME);
  expect(await replaced).toBeNull();
  expect((await whole).status.tick).toBe(1);
  expect((await census).tick).toBe(1);
  expect(await digest).toEqual({ tick: 1, digest: now().digest });

  const byAge = { ...FRAME, colouring: 'age' };
  const dropped = page('frame', { ...FRAME, colouring: 'energy' });
  const painted = page('frame', byAge);
  expect(await dropped).toBeNull();
  expect((await painted).pixels).toEqual(pictureOf(host.current.simulation.world, byAge).pixels);
  const zoomed = { ...byAge, view: { ...byAge.view, stride: 2 } };
  expect(page('frame', { ...zoomed, isUrgent: true }).isOutdated).toBe(true);
  expect((await page('frame', zoomed)).isOutdated).toBe(false);

  page('step', {});
  page('setParams', { params: { maxAge: 77 } });
  expect(host.current.simulation.editor.lastEdit.tick).toBe(2);

  page('step', {});
  page('takeSnapshot', { name: 'Last' });
  host.current.activity.settle();
  expect(now().tick).toBe(3);
  expect(verifyHistory(host.current.simulation.history, 1)).toBeGreaterThan(1);

  const third = now().digest;
  for (const tick of [4, 3]) await page('goToTick', { tick });
  expect(now()).toMatchObject({ digest: third, lastTick: 4 });
  expect(await page('experimentBasis', { isNow: false })).toMatchObject({ start: null });
});
