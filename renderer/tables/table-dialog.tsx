import './tables.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { FileType } from '../../main/bridge.ts';
import { type MadeTable, type TableOffer, TICK_LABELS, type TickRange } from '../../sim/export/messages.ts';
import type { Progress } from '../../sim/host/messages.ts';
import { ask, callSim } from '../connection.ts';
import { CSV, chooseOrStay, toSave } from '../films/choose-file.ts';
import { counted } from '../format.ts';
import { notify } from '../notices.ts';
import { remembered } from '../remembered.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Check, TextField } from '../ui/fields.tsx';
import { type FollowedJob, followJob, JobProgress } from '../ui/job.tsx';

const NEWICK: FileType = { name: 'Newick tree', extensions: ['nwk'] };

const chosenName = remembered<string>('table', 'stats');

function Choice({ name, label, help, isChosen }: TableOffer & { readonly isChosen: boolean }): JSX.Element {
  const choose = (): void => {
    chosenName.value = name;
  };
  return (
    <label class="check">
      <input type="radio" name="table" checked={isChosen} autofocus={isChosen} onChange={choose} />
      <b>{label}</b>
      <span class="help">{help}</span>
    </label>
  );
}

function Form({ offers }: { readonly offers: readonly TableOffer[] }): JSX.Element {
  const table = offers.find(({ name }) => name === chosenName.value) ?? offers[0];
  const [typed, setTyped] = useState<Partial<TickRange<string>>>({});
  const [wantsNewick, setWantsNewick] = useState(false);
  const [progress, setProgress] = useState<Progress | null>(null);
  const job = useRef<FollowedJob<MadeTable> | null>(null);
  useEffect(() => () => job.current?.cancel(), []);
  const usual = { from: 'The start', to: 'Now', every: table.every?.toString() };
  const fields = (['from', 'to', 'every'] as const).filter((field) => table.isStretch && usual[field] !== undefined);

  const run = async (): Promise<void> => {
    const ticks = Object.fromEntries(fields.map((field) => [field, typed[field]?.trim() || undefined]));
    const request = { what: table.name, ...ticks };
    const isNewick = table.isTree && wantsNewick;
    await callSim('checkTable', request);
    const { ticket, name } = await chooseOrStay(toSave(isNewick ? NEWICK : CSV, table.name));
    job.current = followJob(callSim('exportTable', { ...request, ticket, isNewick }), setProgress);
    const made = await job.current.done.finally(() => setProgress(null));
    if (made === undefined) throw new Error('Cancelled. Nothing was written.');
    const text = [`Exported ${name}: ${counted(made.count, isNewick ? 'genotype' : 'row')}.`, ...made.notes].join(' ');
    notify({ tone: 'info', text, stays: made.notes.length > 0 });
  };

  return (
    <Dialog title="Export a table" wide action={{ text: 'Export…', run }}>
      <div class="table-choices" role="radiogroup" aria-label="Table">
        {offers.map((offer) => (
          <Choice key={offer.name} {...offer} isChosen={offer === table} />
        ))}
      </div>
      <div class="table-options">
        {progress ? (
          <JobProgress {...progress} onCancel={() => job.current?.cancel()} />
        ) : (
          <>
            {fields.map((field) => (
              <TextField
                key={field}
                label={TICK_LABELS[field]}
                inputMode="numeric"
                placeholder={usual[field]}
                value={typed[field] ?? ''}
                onChange={(text) => setTyped({ ...typed, [field]: text })}
              />
            ))}
            {!table.isStretch && <p class="help">It shows the world as it is now.</p>}
            {table.isTree && (
              <Check label="As Newick, for programs that draw trees" checked={wantsNewick} onChange={setWantsNewick} />
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}

export function TableDialog(): JSX.Element | null {
  const [offers, setOffers] = useState<readonly TableOffer[]>();
  useEffect(() => void ask('tables', {}).then((reply) => reply && setOffers(reply)), []);
  return offers ? <Form offers={offers} /> : null;
}
