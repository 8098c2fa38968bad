import { ImageDown, Table } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { FileType } from '../../main/bridge.ts';
import type { ChartTable } from '../../sim/host/films/messages.ts';
import type { Notice } from '../../sim/host/messages.ts';
import { call } from '../connection.ts';
import { figure } from '../format.ts';
import { notify } from '../notices.ts';
import { info, kind, status } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { pixelsOf } from '../ui/canvas.ts';
import { chartPicture } from './chart-picture.ts';
import { CSV, PNG, toSave } from './choose-file.ts';

export type { ChartTable };

/** A chart in a dialog does not show the open world, so its caption is only the note in its heading. */
function captionOf(chart: Element): string {
  if (chart.closest('dialog')) return chart.querySelector('h3 > span')?.textContent ?? '';
  const now = status.peek();
  return `${now?.title} · ${kind.peek()?.label}, seed ${info.peek()?.seed}, tick ${figure(now?.tick ?? 0)}`;
}

interface ChartExportProps {
  readonly title: string;
  table(): ChartTable;
}

/** Goes in the heading of a `section.chart`, whose `.keys` and whose `.plot` (a canvas or an SVG) it pictures. */
export function ChartExport({ title, table }: ChartExportProps): JSX.Element {
  const element = useRef<HTMLSpanElement>(null);
  const [outcome, setOutcome] = useState<Notice | null>(null);
  // A dialog would cover the window's own notices.
  const tell = (notice: Notice): void => (element.current?.closest('dialog') ? setOutcome(notice) : notify(notice));
  const showFailure = ({ message }: Error): void => tell({ tone: 'error', text: message });

  async function save(type: FileType, write: (ticket: number) => Promise<unknown>): Promise<void> {
    const file = await window.desktop.choose(toSave(type, title));
    if (!file) return;
    await write(file.ticket);
    tell({ tone: 'info', text: `Exported ${file.name}.` });
  }

  // Both capture the chart at the click, since the world keeps running while a name is chosen.
  const savePicture = async (): Promise<void> => {
    const chart = element.current?.closest('.chart') as Element;
    const picture = pixelsOf(await chartPicture(chart, title, captionOf(chart)));
    await save(PNG, (ticket) => call('exportChartPicture', { ticket, picture }));
  };
  const saveTable = (rows: ChartTable): Promise<void> =>
    save(CSV, (ticket) => call('exportChartTable', { ticket, table: rows }));

  return (
    <span class="chart-export" ref={element}>
      {outcome && <output class={outcome.tone === 'error' ? 'failure' : 'help'}>{outcome.text}</output>}
      <Button icon={ImageDown} hint={`Export “${title}” as PNG`} onClick={() => savePicture().catch(showFailure)} />
      <Button icon={Table} hint={`Export “${title}” as CSV`} onClick={() => saveTable(table()).catch(showFailure)} />
    </span>
  );
}
