// Means over time, each with its confidence interval shaded, and a faint line for each run.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type uPlot from 'uplot';
import {
  type ChartSeries,
  type FactorFacts,
  type Findings,
  MOST_RUN_LINES,
} from '../../sim/host/experiments/messages.ts';
import { ChartExport, type ChartTable } from '../films/chart-export.tsx';
import { axisFigures, figure } from '../format.ts';
import { LONE_POINT, levelAxis, type PlotOptions, TICK_AXIS, TICK_SCALE, usePlot } from '../ui/plots.ts';
import { margin, reading } from './figures.ts';

/** Okabe and Ito's colours, which stay apart with red-green colour blindness, with a white and a grey. */
export const COLOURS: readonly string[] = [
  '#56b4e9',
  '#e69f00',
  '#1fbf92',
  '#cc79a7',
  '#f0e442',
  '#e4e9f1',
  '#d55e00',
  '#8b96a8',
];
const PARTS = ['mean', 'low', 'high'] as const;

export const runLine = (colour: string): uPlot.Series => ({ stroke: `${colour}59`, width: 1, points: { show: false } });

function optionsFor(seriesCount: number, runLines: number): PlotOptions {
  const colours = COLOURS.slice(0, seriesCount);
  const edge: uPlot.Series = { stroke: 'transparent', points: { show: false } };
  return {
    padding: [8, 16, 0, 0],
    scales: { x: TICK_SCALE, y: { range: (_plot, _min, max) => [0, (max || 1) * 1.05] } },
    axes: [TICK_AXIS, levelAxis(32, axisFigures)],
    series: [
      {},
      ...colours.flatMap((stroke) => [{ stroke, width: 2, points: LONE_POINT }, edge, edge]),
      ...colours.flatMap((colour) => Array.from({ length: runLines }, () => runLine(colour))),
    ],
    bands: colours.map((colour, line) => ({
      series: [PARTS.length * line + 3, PARTS.length * line + 2],
      fill: `${colour}2c`,
    })),
  };
}

const columnsOf = ({ ticks, series }: Findings, runLines: number): (number | null)[][] => [
  ...series.flatMap(({ points }) => PARTS.map((part) => ticks.map((_, at) => points[at]?.[part] ?? null))),
  ...series.flatMap(({ runs }) =>
    Array.from({ length: runLines }, (_, run) => ticks.map((_, at) => runs[run]?.[at] ?? null)),
  ),
];

interface ChartProps {
  readonly title: string;
  /** Undefined where nothing is varied. */
  readonly factor: FactorFacts | undefined;
  readonly findings: Findings;
}

function tableOf({ factor, findings: { ticks, series } }: ChartProps): ChartTable {
  const rowsOf = ({ level, points }: ChartSeries): (string | number)[][] =>
    points.map((point, at) => [
      ...(factor
        ? [Number.isFinite(factor.values[level]) ? Number(factor.values[level]) : String(factor.values[level])]
        : []),
      ticks[at],
      point.n,
      ...PARTS.map((part) => point[part] ?? ''),
    ]);
  return { header: [...(factor ? [factor.column] : []), 'tick', 'n', ...PARTS], rows: series.flatMap(rowsOf) };
}

export function SeriesChart(props: ChartProps): JSX.Element {
  const { title, factor, findings } = props;
  const { ticks, series, seeds } = findings;
  const runLines = Math.min(seeds, MOST_RUN_LINES);
  const { box, plot, pointedAt } = usePlot(() => optionsFor(series.length, runLines), [series.length, runLines]);
  useEffect(() => {
    const columns = columnsOf(findings, runLines);
    if (plot?.series.length === columns.length + 1) plot.setData([[...findings.ticks], ...columns]);
  }, [plot, findings, runLines]);

  const at = Math.min(pointedAt ?? ticks.length, ticks.length - 1);
  return (
    <section class="chart bands">
      <h3>
        {title}
        <span class="reading-at">
          {seeds > runLines ? `the first ${runLines} runs` : 'each run'}, mean and 95% confidence band, read at tick{' '}
          {figure(ticks[at])}
        </span>
        <ChartExport title={title} table={() => tableOf(props)} />
      </h3>
      <div class="keys">
        {series.map(({ level, points }, index) => (
          <span class="key" key={level}>
            <i style={{ background: COLOURS[index] }} />
            {factor ? `${index === 0 ? `${factor.label} ` : ''}${factor.values[level]}` : 'All seeds'}
            <b>{points[at] ? `${reading(points[at].mean)} ${margin(points[at])}` : '–'}</b>
          </span>
        ))}
        {factor && series.length < factor.values.length && (
          <span>{`${series.length} of ${figure(factor.values.length)} values`}</span>
        )}
      </div>
      <div class="plot" ref={box} role="img" aria-label={`${title}, by tick`} />
    </section>
  );
}
