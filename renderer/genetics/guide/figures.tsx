// The pictures on a family's page.
import type { JSX } from 'preact';
import type { Range } from '../../../sim/genetics/accounts/messages.ts';
import { type Specimen, STEP_X, STEP_Y } from '../../../sim/genetics/guide/messages.ts';
import type { Clade, Descent } from '../../../sim/host/messages.ts';
import { cssColour, figure } from '../../format.ts';
import { outlineOf } from '../../time/muller.ts';
import { useStatus } from '../../ui/queries.ts';
import { viewOf } from '../../worlds/registry.ts';
import { geneticKind } from '../conditions.ts';

interface PlateProps {
  readonly specimen: Specimen | null | undefined;
  readonly colour: string;
  readonly caption: string;
}

/** In cells: the room round the outermost parts. */
const MARGIN = 0.9;

export function Plate({ specimen, colour, caption }: PlateProps): JSX.Element {
  const Portrait = viewOf(geneticKind.value.name).genetics?.Portrait;
  const parts = (specimen ?? []).flatMap(({ x, y, organs }) => [
    { x, y },
    ...organs.map(({ direction }) => ({ x: x + STEP_X[direction], y: y + STEP_Y[direction] })),
  ]);
  const spanOf = (places: readonly number[]): number[] => {
    const from = Math.min(0, ...places) - MARGIN;
    return [100 * from, 100 * (Math.max(0, ...places) + MARGIN - from)];
  };
  const [left, width] = spanOf(parts.map(({ x }) => x));
  const [top, height] = spanOf(parts.map(({ y }) => y));
  return (
    <figure class="plate" style={{ '--family': colour }}>
      <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
        {specimen && Portrait && <Portrait specimen={specimen} colour={colour} />}
      </svg>
      <figcaption class="help">{specimen && caption}</figcaption>
    </figure>
  );
}

const SIDE = 1000;

/** From its founder's birth to its end, or as far as the branch has been seen. */
export function NumbersPlot({ descent, clade }: { readonly descent: Descent; readonly clade: Clade }): JSX.Element {
  const now = useStatus('tick') ?? 0;
  const isInThePast = useStatus('isInThePast');
  const all = clade.shares.map((share, at) => share * (descent.populations?.[at] ?? 0));
  const from = Math.max(0, all.findIndex(Boolean) - 1);
  const to = all.findLastIndex(Boolean) + 2;
  const counts = all.slice(from, to);
  const ticks = descent.ticks.slice(from, to);
  const first = ticks[0];
  const last = ticks[ticks.length - 1];
  const most = Math.max(1, ...counts);
  const x = (tick: number): number => (SIDE * (tick - first)) / (last - first || 1);
  const area = outlineOf(
    { low: counts.map(() => 0), high: counts },
    (at) => x(ticks[at]),
    (count) => SIDE * (1 - (0.95 * count) / most),
  );
  return (
    <div class="numbers">
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none" role="img" aria-label="Its numbers over time">
        <path d={area} fill={cssColour(clade.colour)} fill-opacity={0.3} stroke={cssColour(clade.colour)} />
        {isInThePast && now >= first && now < last && <path d={`M${x(now)},0V${SIDE}`} stroke="#fff" />}
      </svg>
      <p class="help">
        <span>Tick {figure(first)}</span>
        <span>{figure(last)}</span>
      </p>
    </div>
  );
}

/** As in an atlas: a dot for each part of the world, whose area shows how many live there. */
export function RangeMap({ range, colour }: { readonly range: Range; readonly colour: string }): JSX.Element {
  const { columns, rows, members } = range;
  const most = Math.max(1, ...members);
  return (
    <svg class="range" viewBox={`0 0 ${columns} ${rows}`} role="img" aria-label="A map of where it lives">
      {members.map((count, part) => (
        <circle
          key={part}
          cx={(part % columns) + 0.5}
          cy={Math.floor(part / columns) + 0.5}
          r={count > 0 ? 0.14 + 0.34 * Math.sqrt(count / most) : 0.07}
          fill={count > 0 ? colour : 'currentColor'}
        />
      ))}
    </svg>
  );
}
