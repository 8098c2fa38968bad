// A group of the page's calls: the shape of each one's arguments, which is checked where they enter, and its answer.
import * as z from 'zod/mini';
import { TICKS } from '../core/setup.ts';
import type { CallMap } from './call-types.ts';
import type { Host } from './host.ts';

export type Handlers<Calls extends CallMap<Calls>> = {
  readonly [Name in keyof Calls]: (
    args: Calls[Name]['args'],
  ) => Calls[Name]['reply'] extends null ? unknown : Calls[Name]['reply'] | Promise<Calls[Name]['reply']>;
};

export interface CallSet<Calls extends CallMap<Calls>> {
  readonly shapes: { readonly [Name in keyof Calls]: z.ZodMiniType<Calls[Name]['args']> };
  handlers(host: Host): Handlers<Calls>;
}

export const between = (min: number, max: number): z.ZodMiniType<number> => z.int().check(z.gte(min), z.lte(max));
export const natural = between(0, TICKS.max);
export const positive = between(1, TICKS.max);
export const values = z.record(z.string(), z.unknown());
export const options = z.partial(
  z.object({
    preset: z.string(),
    size: z.object({ width: z.unknown(), height: z.unknown() }),
    seed: z.unknown(),
    params: values,
  }),
);
export const name = z.string().check(z.trim(), z.maxLength(200));
export const sim = natural;
export const viewport = z.object({ left: natural, top: natural, columns: positive, rows: positive, stride: positive });
export { PALETTE as palette } from '../history/appearance.ts';
