// The families as a tree in time: a row for each, from its founder's birth to its end.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Band, Descent } from '../../sim/host/messages.ts';
import { finePercent } from '../format.ts';
import { colourOfBand } from './band-colour.ts';
import { childrenOf } from './muller.ts';
import { chosenBand, pointedBand } from './state.ts';

const ROW_PIXELS = 20;

interface Row {
  readonly band: Band;
  readonly parentRow: number | null;
}

/** Lines that all began together go by their share, in steps coarse enough that rows seldom change places. */
const rank = ({ family, shares }: Band): number => (family ? 0 : Math.round(100 * Number(shares.at(-1))));

/** The youngest child comes first, so that no two lines cross. */
function rowsOf(descent: Descent, isShown: (band: Band) => boolean): Row[] {
  const children = childrenOf(descent);
  const rows: Row[] = [];
  const add = (parent: number | null, parentRow: number | null): void => {
    const born = ({ family }: Band): number => family?.founder.born ?? 0;
    for (const band of (children.get(parent) ?? []).toSorted((a, b) => born(b) - born(a) || rank(b) - rank(a))) {
      add(band.id, isShown(band) ? rows.push({ band, parentRow }) - 1 : parentRow);
    }
  };
  add(null, null);
  return rows;
}

/** The living, and the families in which their lines part. */
function livingTree(descent: Descent): Set<Band> {
  const lines = new Map<number | null, number>();
  const kept = new Set<Band>();
  for (const band of descent.bands.toReversed()) {
    const [isLiving, below] = [Number(band.shares.at(-1)) > 0, lines.get(band.id) ?? 0];
    if (isLiving || below > 1) kept.add(band);
    if (isLiving || below > 0) lines.set(band.parent, (lines.get(band.parent) ?? 0) + 1);
  }
  return kept;
}

interface TreeProps {
  readonly descent: Descent;
  readonly showsEnded: boolean;
}

export function FamilyTree({ descent, showsEnded }: TreeProps): JSX.Element {
  const [{ ticks }, living] = [descent, livingTree(descent)];
  const [first, last] = [ticks[0], ticks[ticks.length - 1]];
  const rows = rowsOf(descent, (band) => showsEnded || living.has(band) || band.id === chosenBand.value);
  const x = (tick: number): number => (100 * Math.max(0, tick - first)) / (last - first || 1);
  const y = (row: number): number => (row + 0.5) * ROW_PIXELS;
  const point = (id: number | null) => (): void => {
    pointedBand.value = id;
  };
  useEffect(() => point(null), []);
  return (
    <div class="family-tree" onPointerLeave={point(null)}>
      <svg
        viewBox={`0 0 100 ${rows.length * ROW_PIXELS}`}
        height={rows.length * ROW_PIXELS}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {rows.map(({ band: { family }, parentRow }, row) => {
          if (!family || parentRow === null) return null;
          const [born, parentEnd] = [family.founder.born, rows[parentRow].band.family?.ended ?? last];
          return (
            <path
              key={row}
              d={`M${x(Math.min(born, parentEnd))},${y(parentRow)}H${x(born)}V${y(row)}`}
              stroke="#56627a"
            />
          );
        })}
        {rows.map(({ band }, row) => (
          <path
            key={band.id}
            d={`M${x(band.family?.founder.born ?? first)},${y(row)}H${x(band.family?.ended ?? last)}`}
            stroke={colourOfBand(band)}
            stroke-width={2 + 10 * Math.sqrt(Math.max(...band.shares))}
            stroke-linecap="round"
          />
        ))}
      </svg>
      {rows.map(({ band }) => (
        <button
          type="button"
          key={band.id}
          aria-pressed={band.id === chosenBand.value}
          onPointerEnter={point(band.id)}
          onFocus={point(band.id)}
          onBlur={point(null)}
          onClick={() => {
            chosenBand.value = band.id === chosenBand.value ? null : band.id;
          }}
        >
          <span class={band.shares.at(-1) ? undefined : 'ended'}>{band.label}</span>
          <span class="help">{band.shares.at(-1) ? finePercent(Number(band.shares.at(-1))) : '†'}</span>
        </button>
      ))}
    </div>
  );
}
