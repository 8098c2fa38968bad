import { readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { playRound } from '../../sim/genetics/duel-round.ts';
import { conditionsOf } from '../../sim/genetics/genetics.ts';
import { geneticKindNamed } from '../../sim/worlds/registry.ts';
import { filled, PLANT } from '../genetics/support.ts';
import { fixture, listsOf, scratchFolder } from '../support/worlds.ts';
import { hostIn } from './support.ts';

const world = 'bots';

let at;
let host;
let page;

function startHost() {
  ({ host, page } = hostIn(at('runs')));
}

const call = async (name, args) => page(name, args);
const own = async () => (await call('library', { world })).entries.filter(({ isShipped }) => !isShipped);
const importing = (path) => call('importCreature', { ticket: host.grant(path), world, params: {} });
const MOSS = { name: 'Мох', notes: 'Two lines\nof notes.', genome: PLANT, source: 'photosynthesise\nbreed east\n' };

beforeEach(() => {
  at = scratchFolder();
  startHost();
});

it('keeps the library from one start to the next, and through export and import', async () => {
  const { id } = await importing(fixture('version-1.genome'));
  expect(await importing(fixture('version-1.genome'))).toEqual({ id, world, isNew: false });
  await call('exportCreature', { ...MOSS, name: '"</b>', ticket: host.grant(at('out.genome')) });
  await importing(at('out.genome'));
  startHost();
  expect(await own()).toMatchObject([{ ...MOSS, name: '"</b>' }, MOSS]);
  await call('dropCreature', { id });
  expect(await own()).toHaveLength(1);
});

it('names a damaged file in the library, leaves it alone, and loses no other', async () => {
  await call('keepCreature', { ...MOSS, id: 'good' });
  writeFileSync(at('genomes/bad.genome'), '{"genome": [20, 3');
  expect((await call('library', { world })).errors).toEqual([expect.stringMatching(/bad\.genome: line 1.*cut short/)]);
  expect([await own(), readFileSync(at('genomes/bad.genome'), 'utf8')]).toMatchObject([[MOSS], '{"genome": [20, 3']);
  await expect(call('keepCreature', { ...MOSS, id: '../outside' })).rejects.toThrow(/arguments/);
});

it.each([
  ['{"version": 2, "genome": []}', /version is 2/],
  ['{"version": 3, "world": "bots", "genome": []}', /version is 3/],
  ['{"version": 2, "world": "wold", "genome": []}', /Unknown world with genomes "wold"/],
  ['{"world": "bots"}', /no list named "genome"/],
  ['{"genome": [1, 99]}', /genome\[1\] must be a whole number from 0 to 63/],
  [JSON.stringify({ genome: new Array(65).fill(1) }), /genome\[64\] is one too many/],
  ['{"genome": [1], "name": 5}', /name must be text/],
  ['rest\r\n\r\nlook up', /line 3: Unknown direction "up"/],
  ['1 '.repeat(600_000), /too large/],
])('refuses to import a bad file, case %#', async (text, cause) => {
  writeFileSync(at('bad.txt'), text);
  await expect(importing(at('bad.txt'))).rejects.toThrow(cause);
  expect(await own()).toEqual([]);
});

it('shows a program as it was written only where that gives the same genes', async () => {
  const { genome, source } = (await call('library', { world })).entries.find(({ name }) => name === 'Fern');
  expect(await call('programText', { genome, source, world, params: {} })).toBe(source);
  const params = { organs: 'simple' };
  const text = await call('programText', { genome, source, world, params });
  expect(await call('assemble', { text, world, params })).toEqual({ genome });
});

it('founds a world with the chosen genomes, and no others', async () => {
  const founders = [PLANT, filled([15, 2])];
  await call('foundWorld', { world, founders, options: { seed: 1, size: { width: 32, height: 32 } } });
  const { bots } = listsOf(host.current.simulation.world);
  expect(new Set(bots.map(({ genome }) => genome.join()))).toEqual(new Set(founders.map(String)));
});

const WILD = { world: 'wild', params: {} };
const entriesOf = async (world) => (await call('library', { world })).entries;

it('keeps each genome with its own world, through export and import', async () => {
  const { id, isShipped, ...shipped } = (await entriesOf('wild')).find(({ name }) => name === 'Grazer');
  await call('exportCreature', { ...shipped, ticket: host.grant(at('wild.genome')) });
  expect(await importing(at('wild.genome'))).toEqual({ id, world: 'wild', isNew: false });
  const grazer = { ...shipped, notes: 'Mine.' };
  await call('exportCreature', { ...grazer, ticket: host.grant(at('wild.genome')) });
  await importing(at('wild.genome'));
  await call('importCreature', { ticket: host.grant(fixture('version-1.genome')), ...WILD });
  expect(await own()).toMatchObject([MOSS]);
  expect((await entriesOf('wild')).filter(({ isShipped }) => !isShipped)).toMatchObject([grazer]);
  await expect(call('readCreature', { text: grazer.source, world, params: {} })).rejects.toThrow(/world “The wild”/);
});

it('sows a hunter among plants and grazers, and a plant alone', async () => {
  const sownWith = async (genome) => {
    await call('foundWorld', { ...WILD, founders: [genome], options: { seed: 1, size: { width: 96, height: 96 } } });
    return listsOf(host.current.simulation.world).bots.map((bot) => bot.genome);
  };
  const hunter = filled([15]).with(63, 50);
  const sown = await sownWith(hunter);
  expect(new Set(sown.filter((genome) => genome[63] >= 48).map(String))).toEqual(new Set([String(hunter)]));
  expect(sown.some((genome) => genome[63] === 40)).toBe(true);
  expect(new Set(sown.filter((genome) => genome[63] === 0).map((genome) => genome[61])).size).toBeGreaterThan(50);
  expect(new Set((await sownWith(PLANT)).map(String))).toEqual(new Set([String(PLANT)]));
});

it.each([
  ['bots', 'Moss', 'Wolf'],
  ['wild', 'Grass', 'Shrub'],
])('shows in %s the very round that a duel counts', async (world, ...names) => {
  const entries = await entriesOf(world);
  const rivals = names.map((name) => entries.find((each) => each.name === name));
  const round = { seed: 3, isSwapped: true };
  const advance = (ticks, showing = 'a') => call('duelRound', { world, params: {}, rivals, ...round, showing, ticks });
  let frame = await advance(0);
  const sown = frame.counts;
  while (!frame.isOver) frame = await advance(50);
  const trial = { ...round, rivals: rivals.map(({ genome }) => genome), mutationRate: 0 };
  const context = { onTick: () => undefined, mustStop: () => false };
  expect(frame.counts).toEqual(playRound(conditionsOf(geneticKindNamed(world)), trial, context).survivors);
  expect(frame.counts).not.toEqual(sown);
  const heads = frame.things.filter(({ shape }) => shape === 'head');
  expect([0, 1].map((side) => heads.filter(({ rival }) => rival === side).length)).toEqual(frame.counts);
  expect(await advance(0, 'b')).toMatchObject({ tick: 0, counts: sown });
});
