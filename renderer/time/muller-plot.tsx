import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Descent } from '../../sim/host/messages.ts';
import { ChartExport } from '../films/chart-export.tsx';
import { figure, finePercent } from '../format.ts';
import { useStatus } from '../ui/queries.ts';
import { colourOfBand } from './band-colour.ts';
import { outlineOf, ribbonsOf } from './muller.ts';
import { chosenBand, pointedBand, showBand } from './state.ts';

const SIDE = 1000;

function Now({ x }: { x(tick: number): number }): JSX.Element | null {
  const [isInThePast, tick = 0] = [useStatus('isInThePast'), useStatus('tick')];
  return isInThePast ? <path d={`M${x(tick)},0V${SIDE}`} stroke="#fff" vector-effect="non-scaling-stroke" /> : null;
}

/** A single tick is drawn across the whole width. */
const withTwoTicks = (descent: Descent): Descent =>
  descent.ticks.length > 1
    ? descent
    : {
        ...descent,
        ticks: [descent.ticks[0], descent.ticks[0]],
        bands: descent.bands.map((band) => ({ ...band, shares: [band.shares[0], band.shares[0]] })),
      };

export function MullerPlot({ descent }: { readonly descent: Descent }): JSX.Element {
  const { title, help, ticks, bands } = descent;
  const [first, last] = [ticks[0], ticks[ticks.length - 1]];
  const xOf = (tick: number): number => (SIDE * (tick - first)) / (last - first || 1);
  const shapes = useMemo(
    () =>
      ribbonsOf(withTwoTicks(descent)).map((ribbon) => ({
        band: ribbon.band,
        path: outlineOf(
          ribbon,
          (at) => (last > first ? xOf(ticks[at]) : at * SIDE),
          (share) => SIDE * (1 - share),
        ),
      })),
    [descent],
  );
  useEffect(() => () => point(null), []);
  const point = (id: number | null): void => {
    pointedBand.value = id;
  };
  const bandUnder = ({ target }: Event): number | null => {
    const id = (target as SVGElement).dataset.band;
    return id === undefined ? null : Number(id);
  };
  const marked = shapes.find(({ band }) => band.id === (pointedBand.value ?? chosenBand.value));
  const named = marked
    ? [marked.band]
    : bands.toSorted((a, b) => Number(b.shares.at(-1)) - Number(a.shares.at(-1))).slice(0, 2);
  return (
    <section class="chart descent">
      <h3 title={help}>
        {title}
        <ChartExport
          title={title}
          table={() => ({
            header: ['tick', ...bands.map(({ label }) => label)],
            rows: ticks.map((tick, at) => [tick, ...bands.map(({ shares }) => shares[at])]),
          })}
        />
      </h3>
      <div class="keys">
        {named.map((band) => (
          <span class="key" key={band.id}>
            <i style={{ background: colourOfBand(band) }} />
            {band.label}
            <b class="shares">{band.family?.ended ? 'died out' : finePercent(Number(band.shares.at(-1)))}</b>
          </span>
        ))}
      </div>
      <div class="plot">
        <svg
          viewBox={`0 0 ${SIDE} ${SIDE}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={help}
          onPointerMove={(event) => point(bandUnder(event))}
          onPointerLeave={() => point(null)}
          onPointerUp={(event) => {
            const id = bandUnder(event);
            if (id !== null) showBand(id);
          }}
        >
          {shapes.map(({ band, path }) => (
            <path key={band.id} d={path} data-band={band.id} fill={colourOfBand(band)} />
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
