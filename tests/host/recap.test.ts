// @module-tag slow
import { decode } from 'fast-png';
import { expect, it, vi } from 'vitest';
import { familyTrendsOf, trendsOf } from '../../sim/host/recap/trends.ts';
import { previewPng } from '../../sim/pictures/png.ts';
import { planPicture } from '../../sim/pictures/shot.ts';
import { kindNamed } from '../../sim/worlds/registry.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { hostIn } from './support.ts';

const SCENE = { width: 32, height: 24, params: { sunBottom: 16, sunPace: 0 } };

async function hostAt(tick) {
  const app = hostIn(scratchFolder()('runs'));
  app.page('create', { world: 'bots', options: { seed: 1, size: SCENE, params: SCENE.params } });
  await app.page('goToTick', { tick });
  return app;
}

it('takes a steady rise or fall for a trend, and neither a swing nor a small change', () => {
  const ticks = Array.from({ length: 100 }, (_, at) => at * 10);
  const stats = {
    population: ticks.map((tick) => 1000 - tick),
    organBearers: ticks.map((tick) => (tick % (tick < 500 ? 20 : 50) === 0 ? 0 : 400)),
    genotypes: ticks.map((tick) => 1000 + tick / 10),
  };
  expect(trendsOf(kindNamed('bots'), { ticks, stats })).toMatchObject([
    { label: 'Bots', before: 955, after: 55, tick: 990 },
  ]);
});

it('leads from a family that rose to its birth, and from one that fell to its end or its peak', () => {
  const clade = (id, shares, born, ended = null) => ({ id, shares, family: { founder: { born }, ended } });
  const clades = [
    clade(1, [1, 0.5, 0.1, 0], 0, 270),
    clade(2, [0, 0.3, 0.5, 0.1], 50),
    clade(3, [0, 0, 0.2, 0.69], 150),
    clade(4, [0, 0.2, 0.2, 0.21], 60),
  ];
  expect(familyTrendsOf({ ticks: [0, 100, 200, 300], clades, populations: Array(4).fill(1000) }, 110)).toEqual([
    { clade: 3, before: 0, after: 0.69, tick: 150, moment: 'its birth' },
    { clade: 1, before: 0.5, after: 0, tick: 270, moment: 'its end' },
    { clade: 2, before: 0.5, after: 0.1, tick: 200, moment: 'its peak' },
  ]);
});

it('measures a family within its trade, tells of one that came and went, and leaves out a handful', () => {
  const hunters = (id, shares, ended = null) => ({
    id,
    shares,
    family: { trade: 'hunter', founder: { born: 0 }, ended },
  });
  const descent = {
    ticks: [0, 100, 200],
    populations: [6400, 6400, 6400],
    tradeShares: { hunter: [1 / 512, 1 / 64, 1 / 64] },
    clades: [hunters(1, [0, 0, 1 / 128]), hunters(2, [0, 1 / 256, 0], 200), hunters(3, [1 / 512, 0, 0], 100)],
  };
  expect(familyTrendsOf(descent, 0)).toMatchObject([
    { clade: 1, before: 0, after: 0.5 },
    { clade: 2, before: 0.25, after: 0 },
  ]);
});

it('lists an era where it began, before later edits, and only on the branches that confirm it', async () => {
  const { page } = await hostAt(900);
  page('setParams', { params: { shade: 5 } });
  await page('goToTick', { tick: 1600 });
  const eras = () => page('history', {}).diary.filter(({ kind }) => kind === 'era');
  const [era] = eras();
  expect([era.tick <= 600, era.edits]).toEqual([true, 0]);
  const ticks = page('history', {}).diary.map(({ tick }) => tick);
  expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
  await page('goToTick', { tick: 1000 });
  page('setParams', { params: { shade: 4 } });
  expect(eras()).toEqual([]);
  await page('goToTick', { tick: 1600 });
  expect(eras()).toMatchObject([{ tick: era.tick }]);
});

it('sums up a stretch, and pictures it as it was without moving the world', async () => {
  const { page, now } = await hostAt(300);
  const before = now();
  const { from, to, records } = page('recap', { from: 100 });
  expect([from, to, records.map(({ label }) => label)]).toEqual([100, 300, ['Largest body', 'Oldest', 'Most young']]);
  const { job } = page('timeLapse', { ticks: [0, 3, 70, 300], slack: 0, colouring: 'family' });
  const state = await vi.waitUntil(() => [page('job', { job })].find((each) => each.state !== 'running'), 60_000);
  expect([state.result.length, state.result[1].tick > 0]).toEqual([4, true]);
  for (const { tick, png } of state.result) {
    const world = run(worldOf(SCENE), tick);
    expect(decode(png).data).toEqual(
      decode(previewPng(world, planPicture(world, { colouring: 'family', scale: 1 }))).data,
    );
  }
  expect(now()).toEqual(before);
});
