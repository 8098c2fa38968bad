import type { Speed } from '../sim/host/messages.ts';

export const SPEEDS: readonly Speed[] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, null];

export const speedIndex = (speed: Speed): number =>
  SPEEDS.findIndex((each) => each === null || (speed !== null && each >= speed));
