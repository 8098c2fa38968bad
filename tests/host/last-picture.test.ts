// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { finish } from '../../sim/core/steps.ts';
import { LastPicture } from '../../sim/host/last-picture.ts';
import { pictureOf } from '../../sim/host/pictures.ts';
import { worldOf } from '../support/worlds.ts';

const large = (name) => worldOf({ world: name, width: 512, height: 264, params: { density: 0.05 } });
const requestFor = (view, colouring = 'family') => ({ view, colouring, closeUp: false, isUrgent: true });
const bytesOf = ({ pixels }) => Buffer.from(pixels.buffer).toString('latin1');

it.each(['bots', 'wild'])('pieces together the same picture of the %s as is painted whole', async (name) => {
  const world = large(name);
  const last = new LastPicture();
  const side = fc.integer({ min: 1, max: 40 });
  const anyView = fc.record({
    left: fc.nat(30),
    top: fc.nat(30),
    columns: side,
    rows: side,
    stride: fc.constantFrom(1, 1, 1, 2),
  });
  const isSame = fc.property(anyView, fc.constantFrom('family', 'family', 'age'), (view, colouring) => {
    const request = requestFor(view, colouring);
    expect(bytesOf(last.pictureFor(world, 'now', request))).toBe(bytesOf(pictureOf(world, request)));
  });
  await fc.assert(isSame, { numRuns: 40 });
});

it('keeps an earlier tick’s pixels only for an urgent request, until it has painted them again', () => {
  const world = large('bots');
  const last = new LastPicture();
  const request = requestFor({ left: 0, top: 0, columns: 512, rows: 264, stride: 1 });
  const shown = (moment, asked = request) => [bytesOf(last.pictureFor(world, moment, asked)), last.isOutdated];
  const whole = () => bytesOf(pictureOf(world, request));
  const [first] = shown('0');
  world.step();
  expect(shown('1')).toEqual([first, true]);
  expect(shown('1', { ...request, isUrgent: false })).toEqual([whole(), false]);
  world.step();
  last.want(request);
  finish(last.repaint(world, '2'));
  expect(shown('2')).toEqual([whole(), false]);
});
