// What the window shows of a world can depend on its parameters.
import type { ChartSpec, ParamValue, WorldFacts } from '../sim/host/messages.ts';

type Params = Readonly<Record<string, ParamValue>>;

export const hasAll = (params: Params | undefined, wanted: Params): boolean =>
  Object.entries(wanted).every(([name, value]) => params?.[name] === value);

export const chartsFor = ({ charts }: WorldFacts, params: Params | undefined): ChartSpec[] =>
  charts.filter(
    ({ only = {}, unless = {} }) =>
      hasAll(params, only) && !Object.entries(unless).some(([name, value]) => params?.[name] === value),
  );
