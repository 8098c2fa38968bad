import { type BandOrder, bandOrder } from '../../core/bands.ts';
import type { BotsSetup } from './geometry.ts';
import { FOR_ORDER } from './rules.ts';

/** A turn touches nothing more than this many rows from where it began. A change to it changes every future. */
export const REACH = 8;

export const turnOrder = (setup: BotsSetup): BandOrder => bandOrder(setup, REACH, FOR_ORDER);
