// The whole branch at a glance, and the way to any tick of it.
import { Camera } from 'lucide-preact';
import type { CSSProperties, JSX, TargetedPointerEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SimInfo, Status, WorldFacts } from '../../sim/host/messages.ts';
import type { DiaryEntry, History } from '../../sim/host/time/messages.ts';
import { ComingChanges } from '../calendar/coming.tsx';
import { hintOf, setRunning } from '../commands.ts';
import { capitalised, figure } from '../format.ts';
import { status } from '../state.ts';
import { type Range, useSeries, useStatus } from '../ui/queries.ts';
import { watchDescent } from './descent.ts';
import { iconOfEntry, toneOfEntry } from './diary-icons.ts';
import { useHistory } from './history.ts';
import { type Mark, marksOf } from './marks.ts';
import { goTo, goToEnd, returnTo, scrubbedTick } from './state.ts';
import { plottedStat, sharedAmong, TimelinePlot } from './timeline-plot.tsx';

const LIST = new Intl.ListFormat('en-GB');
const REFRESH_MS = 500;
const MOST_LINES_IN_HINT = 4;

const wholeBranch = ({ lastTick }: Status, { firstTick }: SimInfo): Range => ({ from: firstTick, to: lastTick });

const shareOf = ({ from, to }: Range, tick: number): number => Math.min(1, (tick - from) / (to - from || 1));
const placeOf = (range: Range, tick: number): CSSProperties => ({ left: `${100 * shareOf(range, tick)}%` });

function scrubTo(tick: number): void {
  if (status.peek()?.running) setRunning(false);
  scrubbedTick.value = tick;
}

/** The preview stays until the seek has ended. */
async function letGo(): Promise<void> {
  const tick = scrubbedTick.peek();
  if (tick === null) return;
  await goTo({ tick });
  if (scrubbedTick.peek() === tick) scrubbedTick.value = null;
}

function Scrubber(range: Range): JSX.Element {
  const now = useStatus('tick') ?? 0;
  const tick = scrubbedTick.value ?? now;
  const isHeld = useRef(false);
  const isKeyDown = useRef(false);
  const { from, to } = range;
  const drag = ({ clientX, currentTarget }: TargetedPointerEvent<HTMLElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (isHeld.current) scrubTo(from + Math.round(Math.max(0, Math.min(1, (clientX - left) / width)) * (to - from)));
  };
  const releaseKey = (): void => {
    if (isKeyDown.current) void letGo();
    isKeyDown.current = false;
  };
  const hop = Math.ceil((to - from) / 100);
  const byKey: Readonly<Record<string, number>> = {
    ArrowLeft: tick - hop,
    ArrowRight: tick + hop,
    PageDown: tick - 10 * hop,
    PageUp: tick + 10 * hop,
    Home: from,
    End: to,
  };
  return (
    <div
      class="scrubber"
      role="slider"
      tabIndex={0}
      aria-label="Timeline"
      aria-valuemin={from}
      aria-valuemax={to}
      aria-valuenow={tick}
      title="Drag to rewind"
      onPointerDown={(event) => {
        isHeld.current = event.button === 0;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag(event);
      }}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        if (isHeld.current) void letGo();
        isHeld.current = false;
      }}
      onKeyDown={({ key }) => {
        if (!(key in byKey)) return;
        isKeyDown.current = true;
        scrubTo(Math.max(from, Math.min(to, byKey[key])));
      }}
      onKeyUp={({ key }) => key in byKey && releaseKey()}
      onBlur={releaseKey}
    >
      <div class="future" style={placeOf(range, tick)} />
      <div class="now" style={placeOf(range, tick)} />
    </div>
  );
}

function Marks({ range, history }: { readonly range: Range; readonly history: History }): JSX.Element {
  const markOf = ({ hasIcon, entries }: Mark<DiaryEntry>, index: number): JSX.Element => {
    const [{ tick, edits, kind }] = entries;
    const lines = entries.slice(0, MOST_LINES_IN_HINT).map((each) => `Tick ${figure(each.tick)}: ${each.text}`);
    if (entries.length > lines.length) lines.push(`And ${figure(entries.length - lines.length)} more in the diary.`);
    const Icon = iconOfEntry(kind);
    const label = lines.join('\n');
    return (
      <button
        type="button"
        key={index}
        class={`mark ${toneOfEntry(kind)} ${hasIcon ? '' : 'dot'}`}
        style={placeOf(range, tick)}
        title={label}
        aria-label={label}
        // Keyboard users reach the entries through the diary.
        tabIndex={-1}
        onClick={() => goTo({ tick, edits })}
      >
        {hasIcon && <Icon size={11} />}
      </button>
    );
  };
  return (
    <div class="marks">
      {marksOf(history.diary, ({ tick }) => shareOf(range, tick)).map(markOf)}
      {history.snapshots
        .filter(({ isOnPath }) => isOnPath)
        .map(({ id, name, tick }) => (
          <button
            type="button"
            key={`snapshot ${id}`}
            class="mark snapshot-mark"
            style={placeOf(range, tick)}
            title={`Return to ${name}, at tick ${figure(tick)}`}
            onClick={() => returnTo(id)}
          >
            <Camera size={11} />
          </button>
        ))}
    </div>
  );
}

function TickField(): JSX.Element {
  const go = async (field: HTMLInputElement): Promise<void> => {
    if (field.value.trim() === '' || !(await goTo({ tick: field.value }))) return;
    field.value = '';
    field.blur();
  };
  return (
    <input
      type="text"
      id="go-to-tick"
      inputMode="numeric"
      placeholder="Go to tick…"
      aria-label="Go to tick"
      title={hintOf('goToTick')}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') void go(currentTarget);
        if (key === 'Escape') currentTarget.blur();
      }}
    />
  );
}

/** Shown here, since over the stage it would hide the cells. */
function PastNotice({ branch }: { readonly branch: number }): JSX.Element {
  return (
    <p class="notice past" role="status">
      This is the past. A change here starts a branch.
      <button type="button" class="link" onClick={() => goToEnd(branch)}>
        Go to the latest
      </button>
    </p>
  );
}

function Branch({ kind }: { readonly kind: WorldFacts }): JSX.Element | null {
  const series = useSeries(wholeBranch, REFRESH_MS);
  const history = useHistory();
  const branch = useStatus('branch');
  const isInThePast = useStatus('isInThePast');
  useEffect(watchDescent, []);
  if (!series || series.ticks.length === 0) return null;
  const stat = kind.stats.find((each) => each.name === plottedStat(kind));
  const plotted = {
    strains: 'Strains',
    groups: capitalised(LIST.format(kind.groups?.map(({ noun }) => `${noun}s`) ?? [])),
    families: kind.groups ? 'Families' : stat?.label,
  }[sharedAmong(kind)];
  const range = { from: series.ticks[0], to: series.ticks[series.ticks.length - 1] };
  const name = history && history.branches.length > 1 && history.branches.find(({ id }) => id === branch)?.name;
  return (
    <>
      {history && <Marks range={range} history={history} />}
      <div class="strip">
        <TimelinePlot series={series} kind={kind} />
        <Scrubber {...range} />
      </div>
      <div class="ends help">
        <span>Tick {figure(range.from)}</span>
        {isInThePast && branch !== undefined ? (
          <PastNotice branch={branch} />
        ) : (
          <span title={kind.groups ? undefined : stat?.help}>
            {plotted} over the whole {name ? `of “${name}”` : 'run'}
          </span>
        )}
        <span>{figure(range.to)}</span>
      </div>
    </>
  );
}

export function Timeline({ kind }: { readonly kind: WorldFacts }): JSX.Element {
  return (
    <>
      <Branch kind={kind} />
      <ComingChanges />
      <TickField />
    </>
  );
}
