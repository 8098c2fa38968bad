// The timeline's picture: the population, shared out among its groups or, as far as they are known, its families or
// strains.
import type { JSX } from 'preact';
import { STRAIN_COLOURING, type StrainRecord, UNNAMED_COLOUR } from '../../sim/core/strains/messages.ts';
import { chartsFor, type Descent, type Series, type WorldFacts } from '../../sim/host/messages.ts';
import { cssColour } from '../format.ts';
import { useStrainsSeen } from '../genetics/strains/state.ts';
import { colouring, panel, status } from '../state.ts';
import { scalingOf } from '../ui/opening-spike.ts';
import { descentSeen } from './descent.ts';
import { outlineOf, ribbonsOf, subdivided } from './muller.ts';

const WIDTH = 1000;
const HEIGHT = 100;
/** A young run has few surveys. Straight edges between them would give the top band all of the population's bulge. */
const BAND_GAPS = 100;

interface ChartBand {
  readonly key: string | number;
  readonly colour: string;
  readonly path: string;
}

type Scale = (value: number) => number;

function familyBands(descent: Descent, totals: readonly number[], x: Scale, y: Scale): ChartBand[] {
  return ribbonsOf(descent).map((ribbon) => ({
    key: ribbon.clade.id,
    colour: cssColour(ribbon.clade.colour),
    path: outlineOf(
      ribbon,
      (at) => x(descent.ticks[at]),
      (share, at) => (share > 0.9999 ? 0 : y(share * totals[at])),
    ),
  }));
}

/** The first group is at the bottom. */
function groupBands(
  groups: NonNullable<WorldFacts['groups']>,
  { ticks, stats }: Series,
  x: Scale,
  y: Scale,
): ChartBand[] {
  let low = ticks.map(() => 0);
  return groups.map(({ stat, colour }) => {
    const high = low.map((below, at) => below + (stats[stat][at] ?? 0));
    const path = outlineOf({ low, high }, (at) => x(ticks[at]), y);
    low = high;
    return { key: stat, colour, path };
  });
}

/** The first strain is at the bottom, and those of no strain fill the rest. */
function strainBands({ strains, samples }: StrainRecord, x: Scale, y: Scale): ChartBand[] {
  let low = samples.map(() => 0);
  const named = strains.map(({ colour }, index) => {
    const high = low.map((below, at) => below + (samples[at].counts[index] ?? 0));
    const path = outlineOf({ low, high }, (at) => x(samples[at].tick), y);
    low = high;
    return { key: index, colour, path };
  });
  return [{ key: 'unnamed', colour: UNNAMED_COLOUR, path: `M0 0H${WIDTH}V${HEIGHT}H0Z` }, ...named];
}

/** The statistic that gives the picture its height. */
export const plottedStat = (kind: WorldFacts): string =>
  kind.groups ? 'population' : chartsFor(kind, status.peek()?.params)[0].series[0].stat;

/** The families are shown where the map or the guide shows them. */
export function sharedAmong({ groups }: WorldFacts): 'strains' | 'groups' | 'families' {
  if (panel.value === 'tree' || colouring.value?.name === 'family') return 'families';
  if (colouring.value?.name === STRAIN_COLOURING) return 'strains';
  return groups ? 'groups' : 'families';
}

export function TimelinePlot({ series, kind }: { readonly series: Series; readonly kind: WorldFacts }): JSX.Element {
  const { groups } = kind;
  const { ticks } = series;
  const stat = plottedStat(kind);
  const stored = series.stats[stat];
  // A count of events has no value before the first tick has run, so the plot begins level.
  const isOfEvents = kind.stats.some(({ name, counts }) => name === stat && counts === 'events');
  const values = isOfEvents && stored[0] === 0 && stored.length > 1 ? stored.with(0, stored[1]) : stored;
  const descent = descentSeen.value && subdivided(descentSeen.value, BAND_GAPS);
  const peak = scalingOf(ticks, [values], ticks[0]).top || 1;
  const x = (tick: number): number => (WIDTH * (tick - ticks[0])) / (ticks[ticks.length - 1] - ticks[0] || 1);
  const y = (value: number): number => HEIGHT * Math.max(0, 1 - (0.94 * value) / peak);
  const outline = values.flatMap((value, at) =>
    value === null ? [] : `${x(ticks[at]).toFixed(1)},${y(value).toFixed(1)}`,
  );
  const area = outline.length > 1 ? `0,${HEIGHT} ${outline.join(' ')} ${WIDTH},${HEIGHT}` : '';
  const totals = descent?.ticks.map((tick) => values.at(ticks.findIndex((each) => each >= tick)) ?? 0) ?? [];
  const among = sharedAmong(kind);
  const strains = useStrainsSeen(among === 'strains');
  const bands = strains
    ? strainBands(strains, x, y)
    : groups && among !== 'families'
      ? groupBands(groups, series, x, y)
      : descent && familyBands(descent, totals, x, y);
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      <clipPath id="timeline-area">
        <polygon points={area} />
      </clipPath>
      <polygon points={area} />
      <g clip-path="url(#timeline-area)" opacity={0.72}>
        {bands?.map(({ key, colour, path }) => (
          <path key={key} fill={colour} d={path} />
        ))}
      </g>
      <polyline points={outline.join(' ')} />
    </svg>
  );
}
