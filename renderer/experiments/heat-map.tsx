// The mean outcome of each combination, as a table of coloured buttons.

import { formatHex, interpolate } from 'culori';
import type { JSX } from 'preact';
import type { FactorFacts, Findings, MapCell, OutcomeFacts, Slice } from '../../sim/host/experiments/messages.ts';
import { counted } from '../format.ts';
import { ARROW_STEPS } from '../ui/arrows.ts';
import { margin, rampEnds, reading } from './figures.ts';

/** Lightness rises steadily, so the ramp can be read without seeing hue. */
const RAMP: readonly string[] = ['#232c5c', '#2a6f8e', '#4fbf9f', '#f3ec8a'];
const DARK_TEXT_FROM = 0.5;
const MOST_LEVELS_WITH_TEXT = 8;
const DENSE_LABELS = 4;

const colourAt = interpolate([...RAMP], 'oklab');

interface MapProps {
  readonly outcome: OutcomeFacts;
  readonly factors: readonly FactorFacts[];
  readonly slice: Slice;
  readonly findings: Findings;
  onChoose(column: number, row: number): void;
}

function describe(mapCell: MapCell): string {
  if (mapCell.runs === 0) return 'no run has ended yet';
  const runs = counted(mapCell.runs, 'run');
  return mapCell.n === 0
    ? `no value in ${runs}`
    : `${reading(mapCell.mean)} ${margin(mapCell)}, from ${mapCell.n} of ${runs}`;
}

function stepWithArrows(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key];
  const cell = (event.currentTarget as HTMLElement).closest('td');
  if (!step || !cell) return;
  event.preventDefault();
  const { rowIndex } = cell.parentElement as HTMLTableRowElement;
  const next = cell.closest('table')?.rows[rowIndex + step.y]?.cells[cell.cellIndex + step.x]?.querySelector('button');
  next?.focus();
  next?.click();
}

export function HeatMap({ outcome, factors, slice, findings, onChoose }: MapProps): JSX.Element {
  const { meaning: title, isYesOrNo } = outcome;
  const { columns, rows, mapCells } = findings;
  const across = factors.at(slice.across);
  const down = factors.at(slice.down);
  const [least, most] = rampEnds(mapCells.flat());
  const isThinned = columns.length < (across?.values.length ?? 0) || rows.length < (down?.values.length ?? 0);
  const isDense = Math.max(columns.length, rows.length) > MOST_LEVELS_WITH_TEXT;
  /** Many levels have room for only some of their labels. */
  const labelOf = (factor: FactorFacts | undefined, levels: readonly number[], place: number): JSX.Element | false =>
    place % Math.ceil(levels.length / (isDense ? DENSE_LABELS : levels.length)) === 0 && (
      <span class="level">{String(factor?.values[levels[place]] ?? '')}</span>
    );
  const cellOf = (mapCell: MapCell, column: number, row: number): JSX.Element => {
    const share = mapCell.mean === null ? null : (mapCell.mean - least) / (most - least || 1);
    const place = [across && `${across.label} ${across.values[column]}`, down && `${down.label} ${down.values[row]}`];
    const name = `${place.filter(Boolean).join(', ') || 'All seeds'}: ${describe(mapCell)}`;
    const isChosen = column === (slice.levels[slice.across] ?? 0) && row === (slice.levels[slice.down] ?? 0);
    return (
      <td key={column}>
        <button
          type="button"
          class={share !== null && share >= DARK_TEXT_FROM ? 'light' : undefined}
          style={share === null ? undefined : { background: formatHex(colourAt(share)) }}
          title={name}
          aria-label={name}
          aria-pressed={isChosen}
          tabIndex={isChosen ? 0 : -1}
          onClick={() => onChoose(column, row)}
          onKeyDown={stepWithArrows}
        >
          <b>{mapCell.runs === 0 ? '' : reading(mapCell.mean)}</b>
          <span>{margin(mapCell)}</span>
          {mapCell.n < mapCell.runs && <span>{`(${mapCell.n} of ${mapCell.runs})`}</span>}
        </button>
      </td>
    );
  };
  return (
    <section class="outcome-map">
      <h3>{title}</h3>
      <div class="keys">
        <span>
          {isYesOrNo ? 'Share, with its 95% binomial interval' : 'Mean, with its 95% interval'}
          {mapCells.flat().some(({ n, runs }) => n < runs) && ' (runs with a value)'}
          {isThinned && ', for an even choice of the values'}
        </span>
        {least < most && (
          <span class="key">
            {reading(least)}
            <i class="ramp" style={{ background: `linear-gradient(to right in oklab, ${RAMP.join(', ')})` }} />
            {reading(most)}
          </span>
        )}
      </div>
      <div class="map-frame" style={{ '--rows': rows.length }}>
        {down && <span class="down">{down.label}</span>}
        <div class="map-body">
          <table class={isDense ? 'dense' : undefined} aria-label={title}>
            <tbody>
              {rows.map((row, rowPlace) => (
                <tr key={row}>
                  {down && <th scope="row">{labelOf(down, rows, rowPlace)}</th>}
                  {columns.map((column, place) => cellOf(mapCells[rowPlace][place], column, row))}
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                {down && <td />}
                {columns.map((column, place) => (
                  <th scope="col" key={column}>
                    {labelOf(across, columns, place)}
                  </th>
                ))}
              </tr>
            </tfoot>
          </table>
        </div>
        <span class="across">{across?.label}</span>
      </div>
    </section>
  );
}
