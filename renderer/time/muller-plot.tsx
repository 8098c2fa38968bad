import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Descent } from '../../sim/host/messages.ts';
import { ChartExport } from '../films/chart-export.tsx';
import { cssColour, figure, finePercent } from '../format.ts';
import { useStatus } from '../ui/queries.ts';
import { outlineOf, ribbonsOf } from './muller.ts';
import { chosenClade, keyOfClade, pointedClade } from './state.ts';

const SIDE = 1000;

function Now({ x }: { x(tick: number): number }): JSX.Element | null {
  const isInThePast = useStatus('isInThePast');
  const tick = useStatus('tick') ?? 0;
  return isInThePast ? <path d={`M${x(tick)},0V${SIDE}`} stroke="#fff" vector-effect="non-scaling-stroke" /> : null;
}

/** A single tick is drawn across the whole width. */
const withTwoTicks = (descent: Descent): Descent =>
  descent.ticks.length > 1
    ? descent
    : {
        ...descent,
        ticks: [descent.ticks[0], descent.ticks[0]],
        clades: descent.clades.map((clade) => ({ ...clade, shares: [clade.shares[0], clade.shares[0]] })),
      };

export function MullerPlot({ descent }: { readonly descent: Descent }): JSX.Element {
  const { title, help, ticks, clades } = descent;
  const first = ticks[0];
  const last = ticks[ticks.length - 1];
  const xOf = (tick: number): number => (SIDE * (tick - first)) / (last - first || 1);
  const shapes = useMemo(
    () =>
      ribbonsOf(withTwoTicks(descent)).map((ribbon) => ({
        clade: ribbon.clade,
        path: outlineOf(
          ribbon,
          (at) => (last > first ? xOf(ticks[at]) : at * SIDE),
          (share) => SIDE * (1 - share),
        ),
      })),
    [descent],
  );
  useEffect(() => () => point(null), []);
  const point = (key: number | null): void => {
    pointedClade.value = key;
  };
  const cladeUnder = ({ target }: Event): number | null => {
    const key = (target as SVGElement).dataset.clade;
    return key === undefined ? null : Number(key);
  };
  const marked = shapes.find(({ clade }) => keyOfClade(clade) === (pointedClade.value ?? chosenClade.value));
  const named = marked
    ? [marked.clade]
    : clades.toSorted((a, b) => Number(b.shares.at(-1)) - Number(a.shares.at(-1))).slice(0, 2);
  return (
    <section class="chart descent">
      <h3 title={help}>
        {title}
        <ChartExport
          title={title}
          table={() => ({
            header: ['tick', ...clades.map(({ label }) => label)],
            rows: ticks.map((tick, at) => [tick, ...clades.map(({ shares }) => shares[at])]),
          })}
        />
      </h3>
      <div class="keys">
        {named.map((clade) => (
          <span class="key" key={clade.id}>
            <i style={{ background: cssColour(clade.colour) }} />
            {clade.label}
            <b class="shares">{clade.family?.ended ? 'died out' : finePercent(Number(clade.shares.at(-1)))}</b>
          </span>
        ))}
      </div>
      <div class="plot">
        <svg
          viewBox={`0 0 ${SIDE} ${SIDE}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={help}
          onPointerMove={(event) => point(cladeUnder(event))}
          onPointerLeave={() => point(null)}
          onPointerUp={(event) => {
            chosenClade.value = cladeUnder(event);
          }}
        >
          {shapes.map(({ clade, path }) => (
            <path key={clade.id} d={path} data-clade={keyOfClade(clade)} fill={cssColour(clade.colour)} />
          ))}
          <g pointer-events="none" fill="none">
            {marked && <path d={marked.path} stroke="#fff" stroke-width={1.5} vector-effect="non-scaling-stroke" />}
            <Now x={xOf} />
          </g>
        </svg>
      </div>
      <div class="ends help">
        <span>Tick {figure(first)}</span>
        <span>{figure(last)}</span>
      </div>
    </section>
  );
}
