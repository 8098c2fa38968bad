// Notices and cards have their place under the panel, so that they neither cover the world nor resize it.
import type { JSX } from 'preact';
import { FilmProgress } from '../films/film-progress.tsx';
import { Tour } from '../help/tour.tsx';
import { LessonCard } from '../lessons/lesson-card.tsx';
import { notices } from '../notices.ts';
import { RecapCard } from '../recap/recap-card.tsx';
import { ToolOptions } from '../stage/tools.tsx';
import { info, tourStep } from '../state.ts';
import { TimeBanner } from '../time/banners.tsx';
import { NoticeList } from '../ui/notice-list.tsx';
import { viewOf } from '../worlds/registry.ts';
import { Ending } from './ending.tsx';
import { Guide } from './guide.tsx';
import { Troubles } from './troubles.tsx';

/** They stack from the bottom. The briefest are on top, so that they push no other's controls about. */
export function Cards(): JSX.Element {
  const { Card } = info.value ? viewOf(info.value.world) : {};
  return (
    <div class="card-stack">
      <TimeBanner />
      <Troubles />
      <NoticeList notices={notices.value} />
      <FilmProgress />
      <Ending key={info.value?.sim} />
      <Guide key={`guide ${info.value?.sim}`} />
      <LessonCard />
      <RecapCard />
      {Card && tourStep.value === 'done' && <Card />}
      <Tour />
      <ToolOptions />
    </div>
  );
}
