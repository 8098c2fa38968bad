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
  const last = new LastPicture(Number.POSITIVE_INFINITY);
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
    last.want(request);
    if (last.needsRepaint(world, 'now', request)) finish(last.repaint(world, 'now'));
    expect(bytesOf(last.pictureFor(world, 'now', request))).toBe(bytesOf(pictureOf(world, request)));
  });
  await fc.assert(isSame, { numRuns: 40 });
});

it('keeps an earlier tick’s pixels until it has painted them again', () => {
  const world = large('bots');
  const last = new LastPicture(Number.POSITIVE_INFINITY);
  const request = requestFor({ left: 0, top: 0, columns: 512, rows: 264, stride: 1 });
  const shown = (moment) => [bytesOf(last.pictureFor(world, moment, request)), last.isOutdated];
  const whole = () => bytesOf(pictureOf(world, request));
  const [first] = shown('0');
  world.step();
  expect(shown('1')).toEqual([first, true]);
  last.want(request);
  finish(last.repaint(world, '1'));
  expect(shown('1')).toEqual([whole(), false]);
});

it('enlarges the last picture for a zoom, and paints coarsely where it has no time', () => {
  const world = large('wild');
  const requestAt = (stride) => requestFor({ left: 8, top: 16, columns: 64 / stride, rows: 32 / stride, stride });
  const enlarged = (times) => {
    const { pixels, view } = pictureOf(world, requestAt(times));
    const colourAt = (x, y) => pixels[Math.floor(y / times) * view.columns + Math.floor(x / times)];
    return Int32Array.from({ length: 64 * 32 }, (_, at) => colourAt(at % 64, Math.floor(at / 64)));
  };
  const shownBy = (last) => [last.pictureFor(world, 'now', requestAt(1)).pixels, last.isOutdated];
  const zoomed = new LastPicture(Number.POSITIVE_INFINITY);
  zoomed.pictureFor(world, 'now', requestAt(2));
  expect(shownBy(zoomed)).toEqual([enlarged(2), true]);
  expect(shownBy(new LastPicture(0))).toEqual([enlarged(4), true]);
});
