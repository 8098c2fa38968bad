// The census of the box, above the world's own charts.
import { ScanSearch, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { CensusRow, PlaceCensus } from '../../../../sim/genetics/grid/census/messages.ts';
import { counted, figure, finePercent } from '../../../format.ts';
import { Chart } from '../../../panels/chart.tsx';
import { Button } from '../../../ui/buttons.tsx';
import { Empty } from '../../../ui/empty.tsx';
import { seriesOf } from './readings.ts';
import { censusBox, isCensusInHand, results } from './state.ts';

const largerOf = ({ here, rest }: CensusRow): number => Math.max(here ?? 0, rest ?? 0);

function readOut({ scale }: CensusRow, value: number | null): string {
  if (value === null) return '–';
  if (scale === 'share') return finePercent(value);
  if (value === 0) return '0';
  const shown = scale === 'density' ? 100 * value : value;
  if (shown < 0.05) return '<0.1';
  return shown < 9.95 ? shown.toFixed(1) : figure(Math.round(shown));
}

/** A share is drawn out of the whole, a mean against the larger of the two, and a density against `densest`. */
function Row({ row, densest }: { readonly row: CensusRow; readonly densest: number }): JSX.Element {
  const { label, help, colour, scale, here, rest } = row;
  const full = { share: 1, mean: largerOf(row), density: densest }[scale] || 1;
  const widthOf = (value: number | null): string => `${(100 * (value ?? 0)) / full}%`;
  return (
    <tr title={help}>
      <th scope="row">{label}</th>
      <td class="bars">
        <i style={{ width: widthOf(here), background: colour }} />
        <i class="rest" style={{ width: widthOf(rest) }} />
      </td>
      <td>{readOut(row, here)}</td>
      <td class="rest">{readOut(row, rest)}</td>
    </tr>
  );
}

function describeSampling({ sampling: { here, rest } }: PlaceCensus): string | null {
  if (here > 1) return `The box is judged by 1 cell in ${here}${rest > 1 ? `, and the rest by 1 in ${rest}` : ''}.`;
  return rest > 1 ? `The rest is judged by 1 cell in ${rest}.` : null;
}

function Results(): JSX.Element | null {
  if (!results.value) return null;
  const { census, readings } = results.value;
  const { rows, findings, charts, population, landCells, sampling } = census;
  const densities = rows.filter(({ scale }) => scale === 'density');
  const densest = Math.max(...densities.map(largerOf));
  const drawn = (row: CensusRow): JSX.Element => <Row key={row.name} row={row} densest={densest} />;
  const sampled = describeSampling(census);
  const charted = charts.flatMap(({ series }) => series.map(({ stat }) => stat));
  const data = seriesOf(readings, charted);
  const stats = rows.map(({ name, label }) => ({ name, label, help: 'How many are in the box.' }));
  return (
    <>
      <p class="findings-text">{findings.join(' ')}</p>
      <table>
        <caption class="help">
          {sampling.here > 1 && 'About '}
          {counted(population, 'bot')} on {counted(landCells, 'cell')} of land. {sampled}
        </caption>
        <thead>
          <tr>
            <td colSpan={2}>Per 100 cells of land</td>
            <th scope="col">Here</th>
            <th scope="col" class="rest">
              Rest
            </th>
          </tr>
        </thead>
        <tbody>{densities.map(drawn)}</tbody>
        <tbody>
          <tr>
            <td class="rest" colSpan={4}>
              Shares and means
            </td>
          </tr>
          {rows.filter((row) => !densities.includes(row)).map(drawn)}
        </tbody>
      </table>
      {charts.map((spec) => (
        <Chart key={spec.title} spec={spec} stats={stats} data={data} />
      ))}
    </>
  );
}

function removeBox(): void {
  censusBox.value = null;
  document.querySelector<HTMLElement>('canvas.world')?.focus();
}

export function CensusSection(): JSX.Element | null {
  const box = censusBox.value;
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.closest('.panel')?.scrollTo(0, 0), [box]);
  if (!box) {
    return isCensusInHand.value ? (
      <Empty icon={ScanSearch} title="Drag a box on the map">
        See who lives in it, and how that differs from the rest of the world.
      </Empty>
    ) : null;
  }
  return (
    <>
      <section class="census" ref={section} aria-label="Census of the box">
        <h3>
          This place
          <span>
            {box.width} × {box.height} at {box.x}, {box.y}
          </span>
          <Button icon={X} hint="Remove the box" onClick={removeBox} />
        </h3>
        <Results />
      </section>
      <h3>The whole world</h3>
    </>
  );
}
