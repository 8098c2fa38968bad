// A dot for each run's value of a measure, in a row for each group.
import type { JSX } from 'preact';
import { formatMeasure, type LessonChart, type LessonFacts, type Report } from '../../sim/host/lessons/messages.ts';
import { mean } from '../../sim/host/messages.ts';
import { counted } from '../format.ts';

/** Dots take turns among this many heights, so that equal values do not hide one another. */
const LANES = 7;

interface DotProps {
  readonly lesson: LessonFacts;
  readonly chart: Extract<LessonChart, { measure: number }>;
  readonly report: Report;
}

/** Round numbers that take in 0 and all the values. */
function marksFor(values: readonly number[]): number[] {
  const least = Math.min(0, ...values);
  const most = Math.max(0, ...values);
  const rough = (most - least || 1) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.max(1, Math.ceil(most / step) - first) + 1 }, (_, index) => (first + index) * step);
}

export function DotChart({ lesson, chart: { title, measure }, report }: DotProps): JSX.Element {
  const told = (value: number): string => formatMeasure(value, lesson.measures[measure].isShare);
  const rows = report.runs.map((runs) => runs.flatMap(({ values }) => values[measure] ?? []).sort((a, b) => a - b));
  const marks = marksFor(rows.flat());
  const leftOf = (value: number): string => `${(100 * (value - marks[0])) / (marks[marks.length - 1] - marks[0])}%`;
  const rowOf = (values: number[], group: number): JSX.Element => {
    const label = lesson.groupLabels[group];
    const missing = report.runs[group].length - values.length;
    return (
      <div class="dot-row" key={group}>
        <span>
          {label}
          <span class="help">
            {values.length > 0 && `Mean ${told(mean(values))}. `}
            {missing > 0 && `None in ${counted(missing, 'run')}.`}
          </span>
        </span>
        <div class="dots" role="img" aria-label={`${label}: ${values.map(told).join(', ')}`}>
          {values.length > 0 && <i class="mean" style={{ left: leftOf(mean(values)) }} />}
          {values.map((value, index) => (
            <i
              key={index}
              title={told(value)}
              style={{ left: leftOf(value), top: `${(100 * ((((index + 1) * 3) % LANES) + 1)) / (LANES + 1)}%` }}
            />
          ))}
        </div>
      </div>
    );
  };
  return (
    <figure>
      <figcaption>
        <b>{title}</b>
        <span class="help">A dot for each run, and a bar at the mean</span>
      </figcaption>
      {rows.map(rowOf)}
      <div class="dot-row" aria-hidden="true">
        <div class="marks help">
          {marks.map((mark) => (
            <span key={mark} style={{ left: leftOf(mark) }}>
              {told(mark)}
            </span>
          ))}
        </div>
      </div>
    </figure>
  );
}
