import type { JSX } from 'preact';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { keysOf } from '../commands.ts';
import { DiaryPanel } from '../time/diary-panel.tsx';
import { Segments } from '../ui/segments.tsx';
import { CalendarPanel } from './calendar-panel.tsx';
import { isCalendarShown, showDiaryPanel } from './state.ts';

export function DiaryAndCalendar({ kind }: { readonly kind: WorldFacts }): JSX.Element {
  return (
    <>
      <Segments
        label={`What has happened (${keysOf('showDiary')}), or what is planned (${keysOf('showCalendar')})`}
        choices={[
          [false, 'So far'],
          [true, 'Calendar'],
        ]}
        value={isCalendarShown.value}
        onChange={showDiaryPanel}
      />
      {isCalendarShown.value ? <CalendarPanel kind={kind} /> : <DiaryPanel kind={kind} />}
    </>
  );
}
