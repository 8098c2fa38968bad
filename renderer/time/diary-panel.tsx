import { useComputed } from '@preact/signals';
import { BookOpen, Film, List, Network, StickyNote } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WorldFacts } from '../../sim/host/messages.ts';
import type { DiaryEntry } from '../../sim/host/time/messages.ts';
import { ask } from '../connection.ts';
import { figure } from '../format.ts';
import { hasRecap, lastGreeting, showLastGreeting, showWholeRecap } from '../recap/state.ts';
import { status } from '../state.ts';
import { Button, CommandButton } from '../ui/buttons.tsx';
import { Empty } from '../ui/empty.tsx';
import { Check } from '../ui/fields.tsx';
import { RemoveButton } from '../ui/remove-button.tsx';
import { descentSeen } from './descent.ts';
import { iconOfEntry, toneOfEntry } from './diary-icons.ts';
import { useHistory } from './history.ts';
import { LastDeleted } from './last-deleted.tsx';
import { goTo, showClade } from './state.ts';

const ENTRIES_AT_ONCE = 100;

function PauseAt({ events = [] }: WorldFacts): JSX.Element | null {
  const chosen = useComputed(() => status.value?.pauseAt.join(' ') ?? '')
    .value.split(' ')
    .filter(Boolean);
  if (events.length === 0) return null;
  const toggle = (name: string): unknown =>
    ask('pauseAt', { kinds: chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name] });
  return (
    <details class="pause-at">
      <summary>Pause the run at…{chosen.length > 0 && ` (${chosen.length} chosen)`}</summary>
      {events.map(({ name, label }) => (
        <Check key={name} label={label} checked={chosen.includes(name)} onChange={() => toggle(name)} />
      ))}
    </details>
  );
}

function Entries({ entries }: { readonly entries: readonly DiaryEntry[] }): JSX.Element {
  return (
    <ol class="diary" reversed>
      {entries.toReversed().map((entry) => {
        const { id, edits, tick } = entry.parts?.[0] ?? entry;
        return <Entry key={`${id} ${edits} ${tick}`} entry={entry} />;
      })}
    </ol>
  );
}

function Entry({ entry: { id, tick, edits, kind, text, clade, parts } }: { readonly entry: DiaryEntry }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const Icon = iconOfEntry(kind);
  const isAhead = useComputed(() => tick > (status.value?.tick ?? 0)).value;
  const isKept = useComputed(() => descentSeen.value?.clades.some((each) => each.id === clade)).value;
  return (
    <li class={isAhead ? 'ahead' : undefined}>
      <button
        type="button"
        class={`entry ${toneOfEntry(kind)}`}
        title="Go to this moment"
        onClick={() => goTo({ tick, edits })}
      >
        <Icon size={16} />
        <span>
          <span class="help">Tick {figure(tick)}</span>
          {text}
        </span>
      </button>
      {clade !== null && isKept && (
        <Button icon={Network} hint="Show it in the tree" onClick={() => showClade(clade)} />
      )}
      {kind === 'note' && id !== null && (
        <RemoveButton hint="Remove this note" onRemove={() => ask('deleteItem', { kind: 'note', id })} />
      )}
      {parts && <Button icon={List} hint="Show each change" pressed={isOpen} onClick={() => setOpen(!isOpen)} />}
      {parts && isOpen && <Entries entries={parts} />}
    </li>
  );
}

/** An era's entry heads those of its time. `until` is the next era's first tick. */
function EraHeading({ era, until }: { readonly era: DiaryEntry; readonly until?: number }): JSX.Element {
  const { text, tick, edits } = era;
  const [name, ...marks] = text.split('. ');
  return (
    <h3 class="era">
      <button type="button" title="Go to its beginning" onClick={() => goTo({ tick, edits })}>
        {name}
        <span class="help">
          {until === undefined ? `Since tick ${figure(tick)}` : `Ticks ${figure(tick)} to ${figure(until)}`}.{' '}
          {marks.join('. ')}
        </span>
      </button>
    </h3>
  );
}

/** The last `shown` entries, the latest first, under their eras. */
function Eras({ diary, shown }: { readonly diary: readonly DiaryEntry[]; readonly shown: number }): JSX.Element {
  const first = Math.max(0, diary.length - shown);
  const parts: JSX.Element[] = [];
  for (let end = diary.length; end > first; ) {
    let start = end - 1;
    while (start >= 0 && diary[start].kind !== 'era') start--;
    const era: DiaryEntry | undefined = diary[start];
    parts.push(
      <div key={era?.id ?? 'first'}>
        {era && <EraHeading era={era} until={diary[end]?.tick} />}
        {!era && parts.length > 0 && <h3 class="era">The beginning</h3>}
        <Entries entries={diary.slice(Math.max(first, start + 1), end)} />
      </div>,
    );
    end = start;
  }
  return <div class="eras">{parts}</div>;
}

function RecapButtons(): JSX.Element {
  return (
    <>
      <Button icon={Film} text="Recap" hint="Sum up the run so far" look="outlined" onClick={showWholeRecap} />
      {lastGreeting.value && <Button text="Since you left" look="outlined" onClick={showLastGreeting} />}
    </>
  );
}

export function DiaryPanel({ kind }: { readonly kind: WorldFacts }): JSX.Element {
  const diary = useHistory()?.diary;
  const [shown, setShown] = useState(ENTRIES_AT_ONCE);
  return (
    <>
      <div class="actions diary-actions">
        <CommandButton command="addNote" icon={StickyNote} text="Add a note" look="outlined" />
        {hasRecap(kind) && <RecapButtons />}
      </div>
      <PauseAt {...kind} />
      {diary?.length === 0 && (
        <Empty icon={BookOpen} title="Nothing to tell yet">
          What happens in the world is written here, with your changes and notes. A click goes to that moment.
        </Empty>
      )}
      <Eras diary={diary ?? []} shown={shown} />
      {diary && diary.length > shown && (
        <Button text="Show earlier entries" look="outlined" onClick={() => setShown(shown + ENTRIES_AT_ONCE)} />
      )}
      <LastDeleted kinds={['note']} />
    </>
  );
}
