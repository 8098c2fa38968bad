import { useComputed } from '@preact/signals';
import { Camera, Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { History } from '../../sim/host/time/messages.ts';
import { hintOf } from '../commands.ts';
import { ask } from '../connection.ts';
import { figure } from '../format.ts';
import { info, status } from '../state.ts';
import { Branches } from '../time/branches.tsx';
import { Budget } from '../time/budget.tsx';
import { useHistory } from '../time/history.ts';
import { LastDeleted } from '../time/last-deleted.tsx';
import { returnTo } from '../time/state.ts';
import { Button, CommandButton } from '../ui/buttons.tsx';
import { useStatus } from '../ui/queries.ts';
import { RemoveButton } from '../ui/remove-button.tsx';
import { Thumbnail } from '../ui/thumbnail.tsx';

const MOST_CELLS_UNASKED = 1 << 20;

function Snapshots({ snapshots, branches }: History): JSX.Element {
  return (
    <section>
      <h3>Snapshots</h3>
      {snapshots.length === 0 && (
        <p class="help">Any tick can be reached from the timeline. A snapshot gives one a name.</p>
      )}
      <ul class="cards">
        {snapshots.toReversed().map(({ id, name, tick, branch, thumbnail }) => (
          <li key={id}>
            <button type="button" class="card" title="Return to this moment" onClick={() => returnTo(id)}>
              <Thumbnail png={thumbnail} />
              <span>
                <b>{name}</b>
                <span class="help">
                  {[`Tick ${figure(tick)}`, branches.length > 1 && branches.find((each) => each.id === branch)?.name]
                    .filter((fact) => fact && fact !== name)
                    .join(' · ')}
                </span>
              </span>
            </button>
            <RemoveButton
              hint={`Remove ${name} from the list`}
              onRemove={() => ask('deleteItem', { kind: 'snapshot', id })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A digest reads every cell, so it is shown only while the world is paused, and for a large one only on request. */
function Digest(): JSX.Element {
  const [digest, setDigest] = useState<string | null>(null);
  const moment = useComputed(() =>
    status.value?.running === false ? `${status.value.tick} ${status.value.historyVersion}` : null,
  ).value;
  const [askedAt, setAskedAt] = useState<string | null>(null);
  const { width = 0, height = 0 } = info.value ?? {};
  const isWanted = moment !== null && (width * height <= MOST_CELLS_UNASKED || askedAt === moment);
  useEffect(() => {
    let isCurrent = true;
    setDigest(null);
    if (isWanted) void ask('digest', {}).then((reply) => isCurrent && setDigest(reply?.digest ?? null));
    return () => {
      isCurrent = false;
    };
  }, [moment, isWanted]);
  return (
    <section>
      <h3>Digest</h3>
      <p class="help">
        The world’s fingerprint. Two worlds with the same one have the same future.
        {moment === null && ' Pause to see this one’s.'}
      </p>
      {moment !== null && !isWanted && <Button text="Work it out" look="outlined" onClick={() => setAskedAt(moment)} />}
      {digest && <output class="digest">{digest}</output>}
    </section>
  );
}

export function HistoryPanel(): JSX.Element {
  const history = useHistory();
  const undo = useStatus('undo');
  const redo = useStatus('redo');
  return (
    <>
      <div class="actions">
        <CommandButton command="takeSnapshot" icon={Camera} text="Take a snapshot" look="outlined" />
        <CommandButton
          command="undo"
          icon={Undo2}
          look="outlined"
          disabled={!undo}
          hint={[hintOf('undo'), undo].filter(Boolean).join(': ')}
        />
        <CommandButton
          command="redo"
          icon={Redo2}
          look="outlined"
          disabled={!redo}
          hint={[hintOf('redo'), redo].filter(Boolean).join(': ')}
        />
      </div>
      {history && <Branches {...history} />}
      {history && <Snapshots {...history} />}
      <Budget />
      <Digest />
      <LastDeleted kinds={['branch', 'snapshot']} />
    </>
  );
}
