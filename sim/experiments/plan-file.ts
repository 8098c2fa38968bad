import { basename, dirname, extname, isAbsolute, join } from 'node:path';
import { InputError, within } from '../core/errors.ts';
import { parseJson } from '../files/json.ts';
import { freePath, writeText } from '../files/replace.ts';
import { isWorldFile } from '../files/sniff.ts';
import { readText } from '../files/text.ts';
import { firstTickOf, lastTickOf, type Measure, type Plan, type StopRule } from './plan.ts';
import { planFrom } from './read-plan.ts';
import { extensionOf, openStart, writeStart } from './start.ts';

const MOST_PLAN_BYTES = 20_000_000;

export function readPlanFile(path: string): Plan {
  if (isWorldFile(path)) throw new InputError(`${path} is a world file, not a plan. A plan may name it, as "from".`);
  const text = readText(path, { holds: 'a plan', mostBytes: MOST_PLAN_BYTES });
  return within(path, () =>
    planFrom(parseJson(text), ({ from, ...moment }) =>
      openStart({ ...moment, from: isAbsolute(from) ? from : join(dirname(path), from) }),
    ),
  );
}

function measureJson(plan: Plan, { reduction, stat, per, threshold, from, to }: Measure): object {
  return {
    [reduction]: stat,
    per: per ?? undefined,
    ...(threshold && { [threshold.comparison]: threshold.value }),
    from: from === firstTickOf(plan) ? undefined : from,
    to: to === lastTickOf(plan) ? undefined : to,
  };
}

const stopJson = ({ stat, per, threshold }: StopRule): object => ({
  when: stat,
  per: per ?? undefined,
  [threshold.comparison]: threshold.value,
});

export const isUnbrokenStretch = (seeds: readonly number[]): boolean =>
  seeds.every((seed, index) => seed === seeds[0] + index);

const unlessEmpty = (value: object): object | undefined => (Object.keys(value).length > 0 ? value : undefined);

/** Every key of a plan file except `from`. A key that can be left out is undefined. */
function planJson(plan: Plan): Record<string, unknown> {
  const { seeds, keep } = plan;
  return {
    world: plan.world,
    preset: plan.preset ?? undefined,
    size: plan.size ?? undefined,
    ticks: plan.ticks,
    seeds: isUnbrokenStretch(seeds) && seeds.length > 1 ? { from: seeds[0], to: seeds.at(-1) } : seeds,
    params: unlessEmpty(plan.params),
    vary: unlessEmpty(plan.vary),
    changes: unlessEmpty(
      plan.changes.map(({ params, vary, ...rest }) => ({
        ...rest,
        params: unlessEmpty(params),
        vary: unlessEmpty(vary),
      })),
    ),
    measures: unlessEmpty(Object.fromEntries(plan.measures.map((each) => [each.name, measureJson(plan, each)]))),
    stop: unlessEmpty(plan.stop.map(stopJson)),
    keep: { series: keep.series ?? false, worlds: keep.worlds },
  };
}

/** The world or scene that the plan starts from is written beside it. Returns that file's name. */
export function writePlanFile(path: string, plan: Plan): string | null {
  const { start } = plan;
  const from = start && freePath(join(dirname(path), `${basename(path, extname(path))}-start`), extensionOf(start));
  if (start && from) writeStart(from, start);
  const lines = Object.entries({ world: plan.world, from: from ? basename(from) : undefined, ...planJson(plan) })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value, null, 1).replace(/\n */g, ' ')}`);
  writeText(path, [`{\n${lines.join(',\n')}\n}\n`]);
  return from && basename(from);
}
