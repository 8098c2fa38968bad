// @module-tag slow
import { expect, it, onTestFinished } from 'vitest';
import { kernelMemory } from '../../sim/core/kernel-memory.ts';
import { ThreadPool } from '../../sim/core/thread-pool.ts';
import { botsGrid } from '../../sim/worlds/bots/grid.ts';
import { HEADER, TURNS_JOB } from '../../sim/worlds/bots/layout.ts';
import { worldOf } from '../support/worlds.ts';

it('reports a worker that dies, and does not wait for it for ever', () => {
  const grid = botsGrid(worldOf({ width: 8, height: 8 }).setup, 2);
  // Outside the memory, so that the worker's kernel traps.
  grid.set(HEADER.FIRST_CELL, 0x7000_0000);
  const dawdler = { attach() {}, runTask: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20) };
  const pool = new ThreadPool(grid.image, dawdler, 2);
  onTestFinished(() => pool.dispose());
  const tasks = Array(40).fill({ job: TURNS_JOB, first: 0, count: 1, thread: 1, before: [] });
  expect(() => pool.run(tasks)).toThrow('A worker thread has died.');
});

/** Electron has address space for about 120 memories. Taking most of it is far cheaper than making as many worlds. */
function leaveRoomFor(memories) {
  const held = [];
  onTestFinished(() => void held.splice(0));
  try {
    while (held.length < 140) held.push(kernelMemory(1));
  } catch (error) {
    expect(error.cause).toBeInstanceOf(RangeError);
  }
  held.splice(-memories);
}

it('gives back the memory of more threaded worlds than fit at once, with no turn of the event loop between', () => {
  const { kind, setup } = worldOf({ width: 8, height: 8 });
  leaveRoomFor(10);
  const populations = Array.from({ length: 16 }, () => {
    const world = kind.create(setup, { bots: [] }, 2);
    world.dispose();
    return world.stats().population;
  });
  expect(populations).toEqual(Array(16).fill(0));
});
