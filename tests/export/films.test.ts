// @module-tag slow
import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { formatBytes } from '../../sim/core/words.ts';
import { AviWriter } from '../../sim/export/films/avi.ts';
import { estimateInWorker, exportFilm } from '../../sim/export/films/export-film.ts';
import { GifWriter } from '../../sim/export/films/gif.ts';
import { reduceColours } from '../../sim/export/films/palette.ts';
import { planFilm } from '../../sim/export/films/plan.ts';
import { FileSink } from '../../sim/export/films/sink.ts';
import { TIMING_LABELS } from '../../sim/export/messages.ts';
import { Gene } from '../../sim/worlds/bots/commands.ts';
import { WORLD_KINDS } from '../../sim/worlds/registry.ts';
import { query, recorded, SMALL } from '../history/support.ts';
import { scratchFolder } from '../support/worlds.ts';
import { CALM } from '../worlds/bots/support.ts';
import { bytesOf, decodedFilm, decodedPng, difference, needFfmpeg, painted, probe, smallScene } from './support.ts';

const ODD = { ...SMALL, width: 37, height: 33 };
const OPAQUE = 0xff000000 | 0;

function planOf(simulation, request, branch = simulation.position.branch) {
  simulation.commit();
  return planFilm(simulation.history, branch, { withWorld: false, ...request }, TIMING_LABELS, 1);
}

/** Returns what was seen live at each tick, from the present one on. */
function watched(simulation, ticks, look, between = () => undefined) {
  const seen = [painted(simulation.world, look)];
  for (let tick = 0; tick < ticks; tick++) {
    simulation.step();
    between(simulation.world.setup.tick);
    seen.push(painted(simulation.world, look));
  }
  return seen;
}

function written(path, makeWriter, frames) {
  const sink = new FileSink(path);
  const writer = makeWriter(sink);
  for (const frame of frames) writer.add(frame);
  writer.finish();
  sink.close();
  return path;
}

const noise = (frames, pixels, colours) =>
  Array.from({ length: frames }, (_, frame) =>
    Int32Array.from({ length: pixels }, (_, at) => {
      const chance = Number.parseInt(hash('md5', `${frame} ${at}`).slice(0, 6), 16);
      return OPAQUE | Math.imul(chance % colours, 0x9e3779);
    }),
  );

it.for([
  ['avi', 'film.avi', 'png'],
  ['rawAvi', 'film.avi', 'rawvideo'],
  ['gif', 'film.gif', 'gif'],
])(
  'replays what was seen live as %s, at an odd size, with its edits and both ends',
  async ([format, name, codec], { skip }) => {
    needFfmpeg(skip);
    const at = scratchFolder();
    const simulation = recorded(at('a.vivarium'), ODD);
    const look = { colouring: 'organs', scale: 3 };
    const seen = watched(simulation, 30, look, (tick) => tick === 11 && simulation.editor.setParams({ sunTop: 2 }));
    const facts = await exportFilm(
      planOf(simulation, { ...look, format, from: 5, to: 29, every: 3, fps: 30 }),
      at(name),
    );
    expect(probe(at(name))).toEqual({ codec, width: 111, height: 99, frames: 9, seconds: 0.3 });
    expect(facts).toMatchObject({ frames: 9, bytes: statSync(at(name)).size });
    const expected = Buffer.concat([5, 8, 11, 14, 17, 20, 23, 26, 29].map((tick) => seen[tick]));
    expect(difference(decodedFilm(at(name)), expected)).toBeLessThanOrEqual(format === 'gif' ? 0.1 : 0);
  },
);

it.each(WORLD_KINDS.map(({ name }) => name))('films a %s world as numbered pictures', async (world) => {
  const at = scratchFolder();
  const simulation = recorded(at('a.vivarium'), smallScene(world));
  const seen = watched(simulation, 2, {});
  await exportFilm(planOf(simulation, { format: 'frames', scale: 1 }), at('frames'));
  const names = readdirSync(at('frames'));
  expect(names).toEqual(['frame-000000.png', 'frame-000001.png', 'frame-000002.png']);
  expect(names.map((name, tick) => decodedPng(at(`frames/${name}`)).rgba.equals(seen[tick]))).toEqual([
    true,
    true,
    true,
  ]);
});

it.each([
  [{ to: 1 }, 'Last tick'],
  [{ fps: 60 }, 'from 1 to 50'],
  [{ style: 'rund' }, 'Did you mean round?'],
  [{ area: { x: 0, y: 0, width: 3000, height: 3000 }, scale: 100 }, 'too large'],
])('refuses a GIF with %j', (request, cause) => {
  const simulation = recorded(scratchFolder()('a.vivarium'), ODD);
  expect(() => planOf(simulation, { format: 'gif', ...request })).toThrow(cause);
});

it('holds the picture still while an open grid grows', async () => {
  const at = scratchFolder();
  // A block, and a glider that flies up and to the left, away from it.
  const scene = { world: 'life', width: 12, height: 12, params: { edges: 'open' }, rle: '$b3o$bo$2bo5$8b2o$8b2o!' };
  const simulation = recorded(at('a.vivarium'), scene);
  for (let tick = 0; tick < 400; tick++) simulation.step();
  const { setup, origin } = simulation.world;
  expect(origin.x).toBeGreaterThan(90);
  await exportFilm(planOf(simulation, { format: 'frames', scale: 1, every: 200 }), at('frames'));
  for (const [frame, name] of readdirSync(at('frames')).entries()) {
    const { width, height, rgba } = decodedPng(at(`frames/${name}`));
    const pixels = new Int32Array(Uint8Array.from(rgba).buffer);
    const live = [...pixels.keys()].filter((index) => pixels[index] !== pixels.at(-1));
    const shifted =
      (shift) =>
      ([x, y]) =>
        (origin.y + y - shift) * width + origin.x + x - shift;
    const glider = [
      [1, 1],
      [2, 1],
      [3, 1],
      [1, 2],
      [2, 3],
    ].map(shifted(50 * frame));
    expect([width, height]).toEqual([setup.width, setup.height]);
    expect(live).toEqual([
      ...glider,
      ...[
        [8, 8],
        [9, 8],
        [8, 9],
        [9, 9],
      ].map(shifted(0)),
    ]);
  }
});

it('writes a GIF exactly while each frame has at most 255 new colours', ({ skip }) => {
  needFfmpeg(skip);
  const at = scratchFolder();
  for (const [width, height, colours] of [
    [1, 1, 2],
    [3, 7, 1],
    [5, 1, 4],
    [61, 47, 255],
  ]) {
    const frames = noise(3, width * height, colours).flatMap((frame) => [frame, frame]);
    const path = written(at(`${width}.gif`), (sink) => new GifWriter(sink, { width, height }, 10), frames);
    expect(decodedFilm(path).equals(Buffer.concat(frames.map(bytesOf)))).toBe(true);
  }
});

it('cuts many colours down to near ones, and keeps the ground exact', () => {
  const colours = Array.from(
    { length: 4096 },
    (_, at) => OPAQUE | ((at & 15) << 4) | ((at & 0xf0) << 8) | ((at >> 8) << 20),
  );
  const counts = colours.map((_, at) => (at === 273 ? 1000 : 1));
  const { palette, places } = reduceColours(colours, counts, 255);
  expect(palette).toHaveLength(255);
  expect(palette[places[273]]).toEqual([16, 16, 16]);
  const reduced = Buffer.from([...places].flatMap((place) => [...palette[place], 255]));
  // 255 equal cubes would have sides of 40, and so a mean error of 10 in three bytes of four.
  expect(difference(reduced, bytesOf(Int32Array.from(colours)))).toBeLessThan(9);
});

it.for([true, false])('splits a long AVI into segments that can be read and sought in (raw: %s)', (isRaw, { skip }) => {
  needFfmpeg(skip);
  const shape = { width: 31, height: 17, fps: 1, frames: 11, isRaw };
  const frames = noise(11, 31 * 17, 1 << 24);
  const path = written(scratchFolder()('long.avi'), (sink) => new AviWriter(sink, shape, 8000), frames);
  expect(readFileSync(path, 'latin1').match(/RIFF....AVIX/gs).length).toBeGreaterThan(1);
  expect(probe(path)).toMatchObject({ frames: 11, seconds: 11 });
  expect(decodedFilm(path).equals(Buffer.concat(frames.map(bytesOf)))).toBe(true);
  expect(decodedFilm(path, 'rgba', '-ss', '9').equals(Buffer.concat(frames.slice(9).map(bytesOf)))).toBe(true);
});

it.each(['gif', 'avi', 'frames'])('estimates the size of %s', async (format) => {
  const at = scratchFolder();
  const simulation = recorded(at('a.vivarium'), { world: 'life', width: 64, height: 48 });
  for (let tick = 0; tick < 100; tick++) simulation.step();
  const plan = planOf(simulation, { format, scale: 2 });
  const estimate = await estimateInWorker(plan);
  const facts = await exportFilm(plan, at('film'));
  expect(estimate).toMatchObject({ frames: 101, width: 128, height: 96 });
  expect(Math.abs(estimate.bytes / facts.bytes - 1)).toBeLessThan(0.25);
});

it.each(['gif', 'frames'])('leaves the old %s as it was after a cancel or a failure', async (format) => {
  const at = scratchFolder();
  const simulation = recorded(at('a.vivarium'));
  for (let tick = 0; tick < 300; tick++) simulation.step();
  const plan = planOf(simulation, { format, scale: 40 });
  mkdirSync(at('out'));
  const [target, old] = format === 'gif' ? [at('out/a.gif'), 'a.gif'] : [at('out'), 'frame-000000.png'];
  writeFileSync(at(`out/${old}`), 'old');
  const controller = new AbortController();
  const onProgress = ({ bytes }) => bytes > 0 && controller.abort();
  await expect(exportFilm(plan, target, { signal: controller.signal, onProgress })).rejects.toThrow('abort');
  simulation.close();
  query(at('a.vivarium'), 'DELETE FROM generations WHERE tick = 300');
  await expect(exportFilm(plan, target)).rejects.toThrow('damaged');
  expect(readdirSync(at('out'))).toEqual([old]);
  expect(readFileSync(at(`out/${old}`), 'utf8')).toBe('old');
});

it('rounds a size to two figures', () => {
  expect([0, 999, 1234, 996_000, 25_600_000_000].map(formatBytes)).toEqual([
    '0 bytes',
    '1 kB',
    '1.2 kB',
    '1 MB',
    '26 GB',
  ]);
});

it('keeps a followed bot in the frame from its birth on, and goes on with its child', async () => {
  const at = scratchFolder();
  // A bot breeds once, and then walks for the rest of its life.
  const genome = Array(64).fill(Gene.move).with(0, Gene.breed);
  const params = { ...CALM, edges: 'torus', maxAge: 9, birthCost: 2 };
  const bots = [{ x: 9, y: 9, energy: 200, age: 7, genome }];
  const simulation = recorded(at('a.vivarium'), { width: 40, height: 40, params, bots });
  const { world } = simulation;
  const look = { around: { width: 9, height: 9 }, scale: 8 };
  let sighting;
  for (let tick = 1; tick <= 10; tick++) {
    simulation.step();
    if (tick === 1)
      world.select(
        [...world.contents().bots].find(({ age }) => age === 0),
        0,
      );
    if (tick === 6) sighting = world.follower.sighting();
    if (!world.selection().alive) expect(world.follower.goOn('child')).toBe(true);
  }
  expect(world.selection().born).toBe(2);
  const request = { format: 'frames', from: '0', ...look, follow: sighting };
  await exportFilm(planOf(simulation, request), at('frames'));
  const frames = readdirSync(at('frames')).map((name) => decodedPng(at(`frames/${name}`)));
  // Only the ring is white.
  const ringIn = ({ rgba }) => {
    const white = [...new Int32Array(Uint8Array.from(rgba).buffer).entries()]
      .filter(([, pixel]) => [0, 8, 16].every((shift) => ((pixel >> shift) & 0xff) > 200))
      .map(([place]) => place % 72);
    return white.length > 0 ? (Math.min(...white) + Math.max(...white)) / 2 : null;
  };
  const [unborn, ...rings] = frames.map(ringIn);
  expect(unborn).toBeNull();
  expect(rings).toHaveLength(10);
  for (const middle of rings) expect(Math.abs((middle ?? 0) - 36)).toBeLessThan(10);
});
