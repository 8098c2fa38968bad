import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type uPlot from 'uplot';
import type { ChartSpec, Series, WorldFacts } from '../../sim/host/messages.ts';
import { sum } from '../../sim/host/messages.ts';
import { ChartExport } from '../films/chart-export.tsx';
import { axisFigures, axisPercents, figure, percent } from '../format.ts';
import { info } from '../state.ts';
import { scalingOf } from '../ui/opening-spike.ts';
import { LONE_POINT, levelAxis, type PlotOptions, TICK_AXIS, TICK_SCALE, usePlot } from '../ui/plots.ts';

/** Null where a statistic is missing. */
type Column = readonly (number | null)[];

const sumAt = (columns: readonly Column[], at: number): number => sum(columns.map((column) => column[at] ?? 0));

/** The values for the readout. In a stacked chart, each is its share of the sum. */
function valuesOf({ style, series }: ChartSpec, stats: Series['stats']): Column[] {
  const columns = series.map(({ stat }) => stats[stat]);
  if (style !== 'shares') return columns;
  return columns.map((column) =>
    column.map((value, at) => (value === null ? null : value / (sumAt(columns, at) || 1))),
  );
}

/** The values to plot. Stacks go tallest first, so that each covers the lower part of the one before. */
function plotted(spec: ChartSpec, stats: Series['stats']): (number | null)[][] {
  const values = valuesOf(spec, stats);
  if (spec.style !== 'shares') return values.map((column) => [...column]);
  return values
    .map((column, index) => {
      const stack = values.slice(0, index + 1);
      return column.map((value, at) => (value === null ? null : sumAt(stack, at)));
    })
    .reverse();
}

function readOut({ style }: ChartSpec, value: number | null = 0): string {
  if (value === null) return '–';
  return style === 'lines' ? figure(value) : percent(value);
}

/** The name of the scale that a line is read against. */
const scaleOf = (isOnRight?: boolean): string => (isOnRight ? 'right' : 'y');

/** Where there are two, each axis takes the colour of its line. */
function levelAxes({ style, series }: ChartSpec): uPlot.Axis[] {
  const axis = levelAxis(26, style === 'lines' ? axisFigures : axisPercents);
  const right = series.find(({ isOnRight }) => isOnRight);
  if (!right) return [axis];
  return [
    { ...axis, stroke: series[0].colour },
    { ...axis, scale: scaleOf(true), side: 1, stroke: right.colour, grid: { show: false } },
  ];
}

function optionsFor(spec: ChartSpec, hasCompared: boolean, firstTick: number): PlotOptions {
  const { style, series } = spec;
  const isStacked = style === 'shares';
  const lines = series.map(({ colour, isOnRight }): uPlot.Series => {
    // More than two overlapping tints could not be told apart.
    const tint = series.length > 2 ? undefined : `${colour}1c`;
    const fill = isStacked ? `color-mix(in srgb, ${colour} 62%, #10141c)` : tint;
    return { scale: scaleOf(isOnRight), stroke: colour, fill, width: isStacked ? 1 : 1.5, points: LONE_POINT };
  });
  const dashed = series.map(
    ({ colour, isOnRight }): uPlot.Series => ({
      scale: scaleOf(isOnRight),
      stroke: isStacked ? '#ffffff' : colour,
      dash: [4, 3],
      width: 1.25,
      points: { show: false },
    }),
  );
  const levels = (headroom: number): uPlot.Scale => ({
    range: ({ data, series: drawn }, _min, max, scale) => {
      if (isStacked) return [0, 1];
      if (style === 'fractions') return [0, Math.max(max || 1, 0.1) * headroom];
      const columns = data.filter((_, index) => drawn[index].scale === scale);
      return [0, (scalingOf(data[0], columns, firstTick).top || 1) * headroom];
    },
  });
  const axes = levelAxes(spec);
  return {
    padding: [8, axes.length > 1 ? 0 : 12, 0, 0],
    // The right axis has more headroom, so that its line runs below the other and not through it.
    scales: { x: TICK_SCALE, y: levels(1.05), [scaleOf(true)]: levels(1.6) },
    axes: [TICK_AXIS, ...axes],
    series: [{}, ...(isStacked ? lines.toReversed() : lines), ...(hasCompared ? dashed : [])],
  };
}

/** Nothing has happened before a run's first tick, so what counts a tick's events has no value there. */
function withoutFalseStart(
  table: Series['stats'],
  { needsTick }: ChartSpec,
  stats: WorldFacts['stats'],
): Series['stats'] {
  const blanked = stats.filter(({ name, counts }) => (needsTick || counts === 'events') && table[name]?.[0] === 0);
  return { ...table, ...Object.fromEntries(blanked.map(({ name }) => [name, table[name].with(0, null)])) };
}

interface ChartProps {
  readonly spec: ChartSpec;
  readonly stats: WorldFacts['stats'];
  readonly data: Series;
}

export function Chart({ spec, stats, data }: ChartProps): JSX.Element {
  const firstTick = info.value?.firstTick ?? 0;
  const branches = (data.comparedStats ? [data.stats, data.comparedStats] : [data.stats]).map((table) =>
    data.ticks[0] === firstTick ? withoutFalseStart(table, spec, stats) : table,
  );
  const hasCompared = branches.length > 1;
  const { box, plot, pointedAt } = usePlot(() => optionsFor(spec, hasCompared, firstTick), [spec, hasCompared]);
  useEffect(() => {
    const columns = branches.flatMap((stats) => plotted(spec, stats));
    if (plot?.series.length === columns.length + 1) plot.setData([[...data.ticks], ...columns]);
  }, [plot, data]);

  const at = Math.min(pointedAt ?? Number.POSITIVE_INFINITY, data.ticks.length - 1);
  const values = branches.map((each) => valuesOf(spec, each));
  const onLeft = values.flatMap((columns) => columns.filter((_, index) => !spec.series[index].isOnRight));
  const spike = spec.style === 'lines' ? scalingOf(data.ticks, onLeft, firstTick).spike : null;
  return (
    <section class="chart">
      <h3>
        {spec.title}
        {pointedAt !== null && <span>at tick {figure(data.ticks[at])}</span>}
        <ChartExport
          title={spec.title}
          table={() => ({
            header: [
              'tick',
              ...branches.flatMap((_, index) =>
                spec.series.map(({ stat }) => (index > 0 ? `${stat} (compared)` : stat)),
              ),
            ],
            rows: data.ticks.map((tick, row) => [
              tick,
              ...branches.flatMap((each) => spec.series.map(({ stat }) => each[stat][row] ?? '')),
            ]),
          })}
        />
      </h3>
      <div class="keys">
        {spec.series.map(({ stat, colour, isOnRight }, index) => {
          const { label, help } = stats.find(({ name }) => name === stat) ?? {};
          return (
            <span class="key" key={stat} title={help}>
              <i style={{ background: colour }} />
              {label}
              {isOnRight && ' (right axis)'}
              <b class={spec.style}>{values.map((each) => readOut(spec, each[index][at])).join(' · ')}</b>
            </span>
          );
        })}
      </div>
      <div
        class="plot"
        ref={box}
        role="img"
        aria-label={`${spec.title}, by tick`}
        title={
          spike === null
            ? undefined
            : `The first ticks reach ${figure(spike)}, and are off the scale so that the rest shows.`
        }
      />
    </section>
  );
}
