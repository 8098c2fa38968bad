// The card that sums up a stretch of the run. Each row leads to its moment.
import { Trophy, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { WorldRecord } from '../../sim/host/recap/messages.ts';
import type { DiaryEntry } from '../../sim/host/time/messages.ts';
import { showDiaryPanel } from '../calendar/state.ts';
import { ask } from '../connection.ts';
import { counted, cssColour, figure, finePercent } from '../format.ts';
import { info, panel } from '../state.ts';
import { iconOfEntry } from '../time/diary-icons.ts';
import { useHistory } from '../time/history.ts';
import { goTo } from '../time/state.ts';
import { Button } from '../ui/buttons.tsx';
import { recap, type ShownRecap } from './state.ts';
import { TimeLapse } from './time-lapse.tsx';

const MOST_EVENTS = 3;
/** These come again and again, so they give way to any other. */
const USUAL_KINDS: readonly string[] = ['takeover', 'crash', 'fall', 'record', 'planned'];

interface RowProps {
  readonly mark: JSX.Element;
  readonly children: ComponentChildren;
  readonly figures: string;
  readonly hint: string;
  onClick(): void;
}

function Row({ mark, children, figures, hint, onClick }: RowProps): JSX.Element {
  return (
    <button type="button" class="recap-row key" title={hint} onClick={onClick}>
      {mark}
      <span>{children}</span>
      <span class="help">{figures}</span>
    </button>
  );
}

function Rows({ title, rows }: { readonly title: string; readonly rows: readonly JSX.Element[] }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      {rows}
    </section>
  );
}

function trendRows({ trends, families, clades }: ShownRecap, hasRisen: boolean): JSX.Element[] {
  const isWanted = ({ before, after }: { before: number; after: number }): boolean => after > before === hasRisen;
  const ofNumbers = trends.filter(isWanted).map(({ label, colour, before, after, tick }) => (
    <Row
      key={label}
      mark={<i style={{ background: colour }} />}
      figures={`${figure(before)} → ${figure(after)}`}
      hint={`The means of the stretch’s first and last tenth. Go to the ${hasRisen ? 'high' : 'low'}, at tick ${figure(tick)}`}
      onClick={() => goTo({ tick })}
    >
      {label}
    </Row>
  ));
  const ofFamilies = families.filter(isWanted).flatMap(({ clade: id, before, after, tick, moment }) => {
    const clade = clades.find((each) => each.id === id);
    if (!clade) return [];
    const { trade, founder } = clade.family ?? {};
    // A family can shrink while its offshoots take over, as the diary may say.
    const hasOffshoots = !hasRisen && clades.some(({ parent }) => parent === id);
    return (
      <Row
        key={id}
        mark={<i style={{ background: cssColour(clade.colour) }} />}
        figures={`${before > 0 ? finePercent(before) : 'new'} → ${after > 0 ? finePercent(after) : 'ended'}`}
        hint={`The family’s share of all ${trade ? `${trade}s` : 'that live'}, without its offshoots. Go to ${moment}, at tick ${figure(tick)}`}
        onClick={() => goTo({ tick, follow: moment === 'its birth' ? founder : undefined })}
      >
        The {trade} family {clade.label}
        {hasOffshoots && ' itself'}
      </Row>
    );
  });
  return [...ofNumbers, ...ofFamilies];
}

async function meet({ tick, x, y }: WorldRecord): Promise<void> {
  if ((await goTo({ tick })) && (await ask('select', { point: { x, y }, reach: 0 }))) panel.value = 'inspector';
}

function recordRows({ records, clades, from }: ShownRecap): JSX.Element[] {
  return records.map((record) => {
    const { label, amount, noun, tick } = record;
    const family = clades.find(({ id }) => id === record.clade)?.label;
    const isFirst = record.isNew && from > (info.value?.firstTick ?? 0);
    return (
      <Row
        key={label}
        mark={<Trophy size={13} />}
        figures={isFirst ? `${amount}, the most yet` : amount}
        hint={`A ${noun}${family ? ` of the family ${family}` : ''}. Go and see it, at tick ${figure(tick)}`}
        onClick={() => meet(record)}
      >
        {label}
      </Row>
    );
  });
}

/** The latest of each of the rarest kinds. */
function eventRows(events: readonly DiaryEntry[]): JSX.Element[] {
  const rankOf = ({ kind }: DiaryEntry): number => USUAL_KINDS.indexOf(kind);
  const latest = [...new Map(events.map((event) => [event.kind, event])).values()];
  const chosen = new Set(latest.sort((a, b) => rankOf(a) - rankOf(b) || b.tick - a.tick).slice(0, MOST_EVENTS));
  return events
    .filter((event) => chosen.has(event))
    .map(({ id, kind, text, tick, edits }) => {
      const Icon = iconOfEntry(kind);
      return (
        <Row
          key={id}
          mark={<Icon size={13} />}
          figures={figure(tick)}
          hint={text}
          onClick={() => goTo({ tick, edits })}
        >
          {text.split(/[.,:] /)[0]}
        </Row>
      );
    });
}

export function RecapCard(): JSX.Element | null {
  const shown = recap.value;
  const diary = useHistory()?.diary;
  if (!shown) return null;
  const { title, from, to } = shown;
  const events = diary?.filter(({ id, tick }) => id !== null && tick > from && tick <= to) ?? [];
  const entries = eventRows(events);
  const close = (): void => {
    recap.value = null;
  };
  return (
    <section class="recap floating" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span class="help">{counted(to - from, 'tick')}</span>
        <Button icon={X} hint="Close the recap" onClick={close} />
      </header>
      {to > from && <TimeLapse key={`${from} ${to}`} from={from} to={to} />}
      {shown.trends.length + shown.families.length === 0 && <p class="help">Nothing rose or fell by much.</p>}
      <Rows title="Rose" rows={trendRows(shown, true)} />
      <Rows title="Fell" rows={trendRows(shown, false)} />
      <Rows title="Records" rows={recordRows(shown)} />
      <Rows title="From the diary" rows={entries} />
      {events.length > entries.length && (
        <button
          type="button"
          class="link"
          onClick={() => {
            close();
            showDiaryPanel(false);
          }}
        >
          Read all {figure(events.length)} entries
        </button>
      )}
    </section>
  );
}
