// A plot for each group, on one scale: a faint line for each run, and a strong one for their mean or for a chosen run.
import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LessonChart, LessonFacts, LinesOfGroup, Report } from '../../sim/host/lessons/messages.ts';
import { COLOURS, runLine } from '../experiments/series-chart.tsx';
import { axisFigures, axisPercents } from '../format.ts';
import { Button } from '../ui/buttons.tsx';
import { type Options, Select } from '../ui/fields.tsx';
import { levelAxis, TICK_AXIS, TICK_SCALE, usePlot } from '../ui/plots.ts';
import { attempt, watch } from './state.ts';

type Chart = Extract<LessonChart, { lines: unknown }>;

const colourOf = ({ lines }: Chart, line: number): string => lines[line].colour ?? COLOURS[line];

interface PlotProps {
  readonly label: string;
  readonly chart: Chart;
  readonly group: LinesOfGroup;
  readonly most: number;
  /** Null for all. */
  readonly run: number | null;
}

function GroupPlot({ label, chart, group, most, run }: PlotProps): JSX.Element {
  const faint = group.lines.flatMap(({ runs }, line) =>
    run === null ? runs.map((readings) => ({ readings, look: runLine(colourOf(chart, line)) })) : [],
  );
  const strong = group.lines.map(({ mean, runs }, line) => ({
    readings: run === null ? mean : runs[run],
    look: { stroke: colourOf(chart, line), width: 2.5, points: { show: false } },
  }));
  const drawn = [...faint, ...strong];
  const { box, plot } = usePlot(
    () => ({
      padding: [8, 16, 0, 0],
      cursor: { show: false },
      scales: { x: TICK_SCALE, y: { range: [0, (most || 1) * 1.03] } },
      axes: [TICK_AXIS, levelAxis(32, chart.lines[0].per === null ? axisFigures : axisPercents)],
      series: [{}, ...drawn.map(({ look }) => look)],
    }),
    [group, run],
  );
  // A new plot is made for each group and run, so its data is set once.
  useEffect(() => plot?.setData([[...group.ticks], ...drawn.map(({ readings }) => [...readings])]), [plot]);
  return <div class="plot" ref={box} role="img" aria-label={`${chart.title}, by tick: ${label}`} />;
}

interface LineProps {
  readonly lesson: LessonFacts;
  readonly chart: Chart;
  readonly report: Report;
  readonly groups: readonly LinesOfGroup[];
}

export function LineChart({ lesson, chart, report, groups }: LineProps): JSX.Element {
  const [run, setRun] = useState(chart.showsOneRun ? 0 : null);
  const most = groups
    .flatMap(({ lines }) => lines.flatMap(({ runs, mean }) => [...runs.flat(), ...mean]))
    .reduce<number>((greatest, reading) => Math.max(greatest, reading ?? 0), 0);
  const { runs } = groups[0].lines[0];
  const options: Options = [
    ['', runs.length < lesson.replicates ? `${runs.length} runs, and the mean of all` : 'All runs, and their mean'],
    ...runs.map((_, index) => [String(index), `Run ${index + 1}`] as const),
  ];
  return (
    <figure>
      <figcaption>
        <b>{chart.title}, by tick</b>
        <span class="keys">
          {chart.lines.length > 1 &&
            chart.lines.map(({ label }, line) => (
              <span class="key" key={line}>
                <i style={{ background: colourOf(chart, line) }} />
                {label}
              </span>
            ))}
        </span>
        <Select
          label={`Runs shown in “${chart.title}”`}
          isBare
          value={String(run ?? '')}
          options={options}
          onChange={(value) => setRun(value === '' ? null : Number(value))}
        />
      </figcaption>
      <div class="group-plots">
        {groups.map((group, index) => (
          <div class="chart" key={index}>
            <span class="group-name">
              {lesson.groupLabels[index]}
              {run !== null && (
                <Button
                  icon={Eye}
                  text="Watch this run"
                  onClick={() => attempt(() => watch(lesson, index, report.runs[index][run].seed))}
                />
              )}
            </span>
            <GroupPlot label={lesson.groupLabels[index]} {...{ chart, group, most, run }} />
          </div>
        ))}
      </div>
    </figure>
  );
}
