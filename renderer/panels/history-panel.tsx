import { useComputed } from '@preact/signals';
import { Camera, GitBranch, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { History } from '../../sim/host/messages.ts';
import { whileBusy } from '../commands.ts';
import { ask } from '../connection.ts';
import { figure } from '../format.ts';
import { info, status } from '../state.ts';
import { Button, CommandButton } from '../ui/buttons.tsx';
import { Empty } from '../ui/empty.tsx';
import { useHistory, useStatus } from '../ui/queries.ts';
import { Thumbnail } from '../ui/thumbnail.tsx';

const MOST_EDITS_SHOWN = 50;
const MOST_CELLS_UNASKED = 1 << 20;

export const returnTo = (id: number): Promise<unknown> => whileBusy('Returning…', ask('goToSnapshot', { id }));
export const goToEnd = (branch: number): Promise<unknown> => whileBusy('Going there…', ask('goToEnd', { branch }));

function Snapshots({ snapshots, branches }: History): JSX.Element {
  const [doomed, setDoomed] = useState<number | null>(null);
  if (snapshots.length === 0) {
    return (
      <Empty icon={Camera} title="No snapshots yet">
        A snapshot keeps a moment. You can return to it and try something else, and lose nothing.
      </Empty>
    );
  }
  return (
    <section>
      <h3>Snapshots</h3>
      <ul class="cards">
        {snapshots.toReversed().map(({ id, name, tick, branch, thumbnail }) => (
          <li key={id} onPointerLeave={() => setDoomed(null)}>
            <button type="button" class="card" title="Return to this moment" onClick={() => returnTo(id)}>
              <Thumbnail png={thumbnail} />
              <span>
                <b>{name}</b>
                <span class="help">
                  Tick {figure(tick)}
                  {branches.length > 1 && ` · ${branches.find((each) => each.id === branch)?.name}`}
                </span>
              </span>
            </button>
            <Button
              icon={doomed === id ? undefined : Trash2}
              text={doomed === id ? 'Remove?' : undefined}
              hint={`Remove ${name} from the list`}
              onClick={() => (doomed === id ? ask('renameSnapshot', { id, name: null }) : setDoomed(id))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Branches({ branches }: History): JSX.Element {
  const [current, currentEnd] = [useStatus('branch'), useStatus('lastTick')];
  return (
    <section>
      <h3>Branches</h3>
      <ul class="cards">
        {branches.map(({ id, name, forkTick, lastTick }) => (
          <li key={id}>
            <button
              type="button"
              class="card"
              title="Go to its latest tick"
              aria-current={id === current}
              onClick={() => goToEnd(id)}
            >
              <GitBranch size={16} />
              <span>
                <b>{name}</b>
                <span class="help">
                  Ticks {figure(forkTick)} to {figure((id === current && currentEnd) || lastTick)}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** It reads every cell, so it is worked out only while the world stands still, and for a large one only on request. */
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
      <p class="help">Two worlds with one digest have one future.{moment === null && ' Pause to see this one’s.'}</p>
      {moment !== null && !isWanted && <Button text="Work it out" look="outlined" onClick={() => setAskedAt(moment)} />}
      {digest && <output class="digest">{digest}</output>}
    </section>
  );
}

export function HistoryPanel(): JSX.Element {
  const history = useHistory();
  return (
    <>
      <div class="actions">
        <CommandButton command="takeSnapshot" icon={Camera} text="Take a snapshot" look="outlined" />
      </div>
      {history && <Snapshots {...history} />}
      {history && <Branches {...history} />}
      {history && history.edits.length > 0 && (
        <section>
          <h3>Your changes</h3>
          <ol class="edits">
            {history.edits
              .slice(-MOST_EDITS_SHOWN)
              .toReversed()
              .map(({ tick, text }, index) => (
                <li key={index}>
                  <span>{text}</span>
                  <span class="help">tick {figure(tick)}</span>
                </li>
              ))}
          </ol>
        </section>
      )}
      <Digest />
    </>
  );
}
