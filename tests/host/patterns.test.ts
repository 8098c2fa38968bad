import { readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { beforeEach, expect, it } from 'vitest';
import { scratchFolder } from '../support/worlds.ts';
import { hostIn } from './support.ts';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';

let at;
let app;

const query = (ask, args) => app.page('query', { question: { ask, ...args } });

beforeEach(() => {
  at = scratchFolder();
  app = hostIn(at('runs'));
  app.page('openPattern', { text: `#N A/B\n${GLIDER}` });
});

it('opens a pasted pattern under its own name, and copies and saves a box of it', () => {
  expect(app.now()).toMatchObject({ title: 'A∕B', stats: { population: 5 } });
  const box = { x: -5, y: -5, width: 10_000, height: 10_000 };
  app.page('savePattern', { ticket: app.host.grant(at('out.rle')), box });
  expect(readFileSync(at('out.rle'), 'utf8')).toContain('bo$2bo$3o!');
  expect(query('copy', { box })).toContain('bo$2bo$3o!');
  expect(() => query('copy', { box: { ...box, width: 5 } })).toThrow('The selection is off the grid.');
});

it('reads a stamp from a chosen file, and names the file in a refusal', () => {
  const stampOf = (name, text) => {
    writeFileSync(at(name), text);
    return app.page('queryFile', { ask: 'stampOfFile', ticket: app.host.grant(at(name)) });
  };
  expect(stampOf('flyer.rle', GLIDER)).toMatchObject({ name: 'flyer', rle: 'bo$2bo$3o!' });
  expect(() => stampOf('none.rle', 'x = 3, y = 3\n3b!')).toThrow('none.rle: The pattern has no live cells.');
});

it('lists the patterns of a zip, and opens or stamps the chosen one', () => {
  writeFileSync(at('all.zip'), zipSync({ 'ships/glider.rle': strToU8(GLIDER), 'block.cells': strToU8('OO\nOO') }));
  const ticket = app.host.grant(at('all.zip'));
  expect(app.page('patternsIn', { ticket })).toEqual(['ships/glider.rle', 'block.cells']);
  expect(app.page('queryFile', { ask: 'stampOfFile', ticket, entry: 'ships/glider.rle' }).name).toBe('glider');
  app.page('openPacked', { ticket, entry: 'block.cells' });
  expect(app.now()).toMatchObject({ title: 'block', stats: { population: 4 } });
});

it('starts Blank paused, and again so', () => {
  app.page('create', { world: 'life', options: { preset: 'blank' } });
  expect(app.now().running).toBe(false);
  app.page('startAgain', {});
  expect(app.now().running).toBe(false);
});

it('saves the style and the colours with the world', () => {
  const save = () => app.host.current.save(at('mine.vivarium'));
  const appearance = { style: 'dots', palette: ['', '#ffcc00'] };
  save();
  app.page('setAppearance', { appearance: { style: 'cubes', palette: [] } });
  expect(app.now().isSaved).toBe(true);
  app.page('setAppearance', { appearance });
  expect(app.now().isSaved).toBe(false);
  save();
  app.page('openPattern', { text: GLIDER });
  expect(app.host.current.info.appearance).toBeNull();
  app.host.open(at('mine.vivarium'));
  expect(app.host.current.info.appearance).toEqual(appearance);
});

it.each([
  ['copy', { box: 3 }, 'has a missing or wrong argument'],
  ['turn', { tick: 0 }, 'no answer'],
  ['constructor', {}, 'no answer'],
])('refuses the question %s', (ask, args, cause) => {
  expect(() => query(ask, args)).toThrow(cause);
});
