// The families as a tree in time: a row for each, from its founder's birth to its end.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Clade, Descent } from '../../sim/host/messages.ts';
import { cssColour, finePercent } from '../format.ts';
import { childrenOf } from './muller.ts';
import { chosenClade, keyOfClade, pointedClade } from './state.ts';

const ROW_PIXELS = 20;

interface Row {
  readonly clade: Clade;
  readonly parentRow: number | null;
}

/** Lines that all began together go by their share, in steps coarse enough that rows seldom change places. */
const rank = ({ family, shares }: Clade): number => (family ? 0 : Math.round(100 * Number(shares.at(-1))));

/** The youngest child comes first, so that no two lines cross. */
function rowsOf(descent: Descent, isShown: (clade: Clade) => boolean): Row[] {
  const children = childrenOf(descent);
  const rows: Row[] = [];
  const add = (parent: number | null, parentRow: number | null): void => {
    const born = ({ family }: Clade): number => family?.founder.born ?? 0;
    for (const clade of (children.get(parent) ?? []).toSorted((a, b) => born(b) - born(a) || rank(b) - rank(a))) {
      add(clade.id, isShown(clade) ? rows.push({ clade, parentRow }) - 1 : parentRow);
    }
  };
  add(null, null);
  return rows;
}

/** The living, and the families in which their lines part. */
function livingTree(descent: Descent): Set<Clade> {
  const lines = new Map<number | null, number>();
  const kept = new Set<Clade>();
  for (const clade of descent.clades.toReversed()) {
    const isLiving = Number(clade.shares.at(-1)) > 0;
    const below = lines.get(clade.id) ?? 0;
    if (isLiving || below > 1) kept.add(clade);
    if (isLiving || below > 0) lines.set(clade.parent, (lines.get(clade.parent) ?? 0) + 1);
  }
  return kept;
}

interface TreeProps {
  readonly descent: Descent;
  readonly showsEnded: boolean;
}

export function FamilyTree({ descent, showsEnded }: TreeProps): JSX.Element {
  const { ticks } = descent;
  const living = livingTree(descent);
  const first = ticks[0];
  const last = ticks[ticks.length - 1];
  const isChosen = (clade: Clade): boolean => keyOfClade(clade) === chosenClade.value;
  const rows = rowsOf(descent, (clade) => showsEnded || living.has(clade) || isChosen(clade));
  const x = (tick: number): number => (100 * Math.max(0, tick - first)) / (last - first || 1);
  const y = (row: number): number => (row + 0.5) * ROW_PIXELS;
  const point = (clade: Clade | null) => (): void => {
    pointedClade.value = clade && keyOfClade(clade);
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
        {rows.map(({ clade: { family }, parentRow }, row) => {
          if (!family || parentRow === null) return null;
          const born = family.founder.born;
          const parentEnd = rows[parentRow].clade.family?.ended ?? last;
          return (
            <path
              key={row}
              d={`M${x(Math.min(born, parentEnd))},${y(parentRow)}H${x(born)}V${y(row)}`}
              stroke="#56627a"
            />
          );
        })}
        {rows.map(({ clade }, row) => (
          <path
            key={clade.id}
            d={`M${x(clade.family?.founder.born ?? first)},${y(row)}H${x(clade.family?.ended ?? last)}`}
            stroke={cssColour(clade.colour)}
            stroke-width={2 + 10 * Math.sqrt(Math.max(...clade.shares))}
            stroke-linecap="round"
          />
        ))}
      </svg>
      {rows.map(({ clade }) => (
        <button
          type="button"
          key={clade.id}
          aria-pressed={isChosen(clade)}
          onPointerEnter={point(clade)}
          onFocus={point(clade)}
          onBlur={point(null)}
          onClick={() => {
            chosenClade.value = isChosen(clade) ? null : keyOfClade(clade);
          }}
        >
          <span class={clade.shares.at(-1) ? undefined : 'ended'}>{clade.label}</span>
          <span class="help">{clade.shares.at(-1) ? finePercent(Number(clade.shares.at(-1))) : '†'}</span>
        </button>
      ))}
    </div>
  );
}
