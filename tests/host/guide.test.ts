// @module-tag slow
import { beforeEach, expect, it } from 'vitest';
import { renamerOf, storeFamilyName } from '../../sim/history/family-names.ts';
import { reopened, SMALL } from '../history/support.ts';
import { listsOf, scratchFolder } from '../support/worlds.ts';
import { hostIn } from './support.ts';

const VIEW = { left: 0, top: 0, columns: 48, rows: 40, stride: 1 };
let [at, host, page, main, now] = [];

const families = () => page('descent', {}).clades.filter(({ family }) => family);
const largest = () => families().reduce((a, b) => (b.family.members > a.family.members ? b : a));
const rename = ({ key, family }, name) => page('renameFamily', { key, original: family.originalName, name });
const frameBy = (colouring) => page('frame', { view: VIEW, colouring, closeUp: false });
const sightAt = ({ x, y }, isOfCompared) =>
  page('query', { question: { ask: 'sight', point: { x, y }, reach: 0 }, isOfCompared });

beforeEach(async () => {
  at = scratchFolder();
  ({ host, page, main, now } = hostIn(at('runs')));
  page('create', { world: 'bots', options: { seed: 1, size: SMALL, params: { ...SMALL.params, mutationRate: 0.6 } } });
  await page('goToTick', { tick: 600 });
});

it('gives each bot the colour and the name that its family has in the tree', () => {
  const { pixels } = frameBy('family');
  const seen = listsOf(host.current.simulation.world).bots.map((bot) => ({
    name: sightAt(bot).family?.name,
    pixel: pixels[bot.y * 48 + bot.x],
  }));
  const living = families().filter(({ family }) => family.members > 0);
  expect(living.length).toBeGreaterThan(1);
  for (const { label, colour, family } of living) {
    expect(seen.filter(({ name }) => name === label)).toEqual(
      Array(family.members).fill({ name: label, pixel: colour }),
    );
  }
  expect(sightAt({ x: -1, y: 0 })).toBeNull();
});

it('renames a family of several words in the diary, and no other that begins like it', () => {
  const file = host.current.simulation.history;
  storeFamilyName(file, { key: 1, original: 'Big wolf (2)', name: 'Rex' });
  const texts = ['The line of Big wolf (2) has died out.', 'Big wolf (2) 2 and its offshoots', 'Big wolf 2 is'];
  expect(texts.map(renamerOf(file))).toEqual(['The line of Rex has died out.', texts[1], texts[2]]);
});

it('keeps a family’s new name through a rewind, a save and a reload, in the tree, the diary and tables', async () => {
  const name = '=<b>Ёж</b>, $& "1"';
  const { digest } = now();
  const [clade] = families();
  const { recorder, position } = host.current.simulation;
  recorder.addEntry({ kind: 'takeover', clade: clade.id, text: `${clade.label} has taken over.` }, position);
  const labelNow = () => families().find(({ key }) => key === clade.key).label;
  await page('addNote', { text: clade.label, tick: 600 });
  expect(await rename(clade, `  ${name}\n`)).toBe(name);
  expect([labelNow(), now().digest, now().isSaved]).toEqual([name, digest, false]);

  await page('goToTick', { tick: 590 });
  expect(labelNow()).toBe(name);
  main('save', { path: at('a.vivarium'), overwrite: true });
  await main('open', { path: at('a.vivarium') });
  expect(labelNow()).toBe(name);
  const texts = page('history', {}).diary.map(({ text }) => text);
  expect(texts).toContain(`${name} has taken over.`);
  expect(texts).toContain(clade.label);
  const { header, rows } = reopened(at('a.vivarium')).world.genealogy.phylogeny();
  expect(Array.from(rows, (row) => row[header.indexOf('family')])).toContain(name);

  expect(await rename(clade, ' ')).toBe(clade.label);
  expect(labelNow()).toBe(clade.label);
});

it('refuses a name that is taken or too long', async () => {
  const [first, second] = families();
  await expect(rename(first, second.label.toUpperCase())).rejects.toThrow('Another family is called');
  await expect(rename(first, 'Sun')).rejects.toThrow('is a source in the food web');
  await expect(rename(first, 'a'.repeat(61))).rejects.toThrow('60 characters at most');
  expect(families()[0].label).toBe(first.label);
});

it('lights a family in neither of two branches but those that have it, and turns to the other branch', async () => {
  const ofMain = largest();
  const { digest } = now();
  await page('goToTick', { tick: 0 });
  await page('setParams', { params: { mutationRate: 0.9 } });
  await page('goToTick', { tick: 600 });
  await page('compare', { branch: 1 });
  // The same id stands for another family here.
  const own = families().find(({ id }) => id === ofMain.id) ?? largest();
  expect(families().map(({ key }) => key)).not.toContain(ofMain.key);
  const litBy = ({ key, colour }) => {
    const { pixels, compared } = frameBy(`band ${key}`);
    return [pixels, compared.pixels].map((each) => each.filter((pixel) => pixel === colour).length);
  };
  expect(litBy(ofMain)).toEqual([0, ofMain.family.members]);
  expect(litBy(own)).toEqual([own.family.members, 0]);

  const place = frameBy(`band ${ofMain.key}`).compared.pixels.indexOf(ofMain.colour);
  const point = { x: place % 48, y: Math.floor(place / 48) };
  expect(sightAt(point, true).family.name).toBe(ofMain.label);
  await page('swapBranches', {});
  expect(now()).toMatchObject({ branch: 1, compared: 2, digest });
  page('select', { point, reach: 0 });
  expect(now().selection.details).toMatchObject({ familyKey: ofMain.key, colour: ofMain.colour });
});
