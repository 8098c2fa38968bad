// What the window shows of a world can depend on its parameters.
import type { Params } from './params.ts';
import type { ChartSpec, WorldFacts } from './world.ts';

export const hasAll = (params: Params | undefined, wanted: Params): boolean =>
  Object.entries(wanted).every(([name, value]) => params?.[name] === value);

export const chartsFor = ({ charts }: WorldFacts, params: Params | undefined): ChartSpec[] =>
  charts.filter(
    ({ only = {}, unless = {} }) =>
      hasAll(params, only) && !Object.entries(unless).some(([name, value]) => params?.[name] === value),
  );

/** The statistic that a world charts first, where `params` are those beyond its preset. */
export function mainStatOf(facts: WorldFacts, preset: string | null, params: Params): string {
  const presetParams = facts.presets.find(({ name }) => name === preset)?.params;
  return chartsFor(facts, { ...presetParams, ...params })[0].series[0].stat;
}
