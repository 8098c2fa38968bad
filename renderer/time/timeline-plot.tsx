// The timeline's picture: the population, shared out among the families as far as they are known.
import type { JSX } from 'preact';
import type { Series } from '../../sim/host/messages.ts';
import { colourOfClade } from './clade-colour.ts';
import { descentSeen } from './descent.ts';
import { outlineOf, ribbonsOf } from './muller.ts';

const WIDTH = 1000;
const HEIGHT = 100;

export function TimelinePlot({ series, stat }: { readonly series: Series; readonly stat: string }): JSX.Element {
  const { ticks } = series;
  const values = series.stats[stat];
  const descent = descentSeen.value;
  const peak = Math.max(...values.filter((value) => value !== null)) || 1;
  const x = (tick: number): number => (WIDTH * (tick - ticks[0])) / (ticks[ticks.length - 1] - ticks[0] || 1);
  const y = (value: number): number => HEIGHT * (1 - (0.94 * value) / peak);
  const outline = values.flatMap((value, at) =>
    value === null ? [] : `${x(ticks[at]).toFixed(1)},${y(value).toFixed(1)}`,
  );
  const area = outline.length > 1 ? `0,${HEIGHT} ${outline.join(' ')} ${WIDTH},${HEIGHT}` : '';
  const totals = descent?.ticks.map((tick) => values.at(ticks.findIndex((each) => each >= tick)) ?? 0) ?? [];
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      <clipPath id="timeline-area">
        <polygon points={area} />
      </clipPath>
      <polygon points={area} />
      <g clip-path="url(#timeline-area)" opacity={0.72}>
        {descent &&
          ribbonsOf(descent).map((ribbon) => (
            <path
              key={ribbon.clade.id}
              fill={colourOfClade(ribbon.clade)}
              d={outlineOf(
                ribbon,
                (at) => x(descent.ticks[at]),
                (share, at) => (share > 0.9999 ? 0 : y(share * totals[at])),
              )}
            />
          ))}
      </g>
      <polyline points={outline.join(' ')} />
    </svg>
  );
}
