// How an animal gets from where its last turn began to where it ended.

import { STEP_X, STEP_Y } from '../../../sim/genetics/grid/messages.ts';
import type { Point, Status } from '../../../sim/host/messages.ts';
import type { Thing } from '../../../sim/worlds/wild/messages.ts';

/** Above this many ticks a second there is hardly a picture between two ticks. */
const FASTEST_GLIDE = 20;
const LONGEST_GLIDE_MS = 400;
/** A slow page misses a tick now and then. A longer jump is a seek. */
const MOST_TICKS = 3;
/** In cells: how far an animal leans into a bite. */
const LUNGE = 0.22;

/** How long the way to a frame's tick takes, after a frame of `lastTick`. It is 0 where the animals just appear. */
export function glideMs(
  lastTick: number,
  { tick, running, speed }: Pick<Status, 'tick' | 'running' | 'speed'>,
): number {
  if (!(tick > lastTick && tick <= lastTick + MOST_TICKS)) return 0;
  if (!running) return LONGEST_GLIDE_MS;
  return speed !== null && speed <= FASTEST_GLIDE ? Math.min(LONGEST_GLIDE_MS, 1000 / speed) : 0;
}

/** `time` runs from 0 to 1. An animal that crossed a joined edge comes from beyond it, and not across the world. */
export function placeAt({ x, y, strideX, strideY, bite }: Thing, time: number): Point {
  const left = 1 - time * time * (3 - 2 * time);
  const place = { x: x - strideX * left, y: y - strideY * left };
  if (bite < 0) return place;
  const lunge = LUNGE * Math.sin(Math.PI * time);
  return { x: place.x + STEP_X[bite] * lunge, y: place.y + STEP_Y[bite] * lunge };
}

/** It turns the short way round, early in its glide. */
export function angleAt(from: number, to: number, time: number): number {
  const turn = Math.atan2(Math.sin(to - from), Math.cos(to - from));
  return to - turn * Math.max(0, 1 - 2.5 * time);
}
