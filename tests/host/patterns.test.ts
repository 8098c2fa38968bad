import { readFileSync, writeFileSync } from 'node:fs';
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

it.each([['copy', { box: 3 }], ['turn', { tick: 0 }], ['constructor']])('refuses the question %s', (ask, args) => {
  expect(() => query(ask, args)).toThrow('A Life world has no answer to that question.');
});
