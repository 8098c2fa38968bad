import { Film } from 'lucide-preact';
import type { JSX } from 'preact';
import { formatBytes, formatDuration } from '../../sim/export/messages.ts';
import { figure } from '../format.ts';
import { JobProgress } from '../ui/job.tsx';
import { type FilmExport, filmExports } from './film-exports.ts';

function Card({ name, frames, progress: { value: progress }, cancel }: FilmExport): JSX.Element {
  const parts = progress
    ? [
        `frame ${figure(progress.frames)} of ${figure(frames)}`,
        // A WebM reaches the disk a megabyte at a time.
        ...(progress.bytes > 0 ? [formatBytes(progress.bytes)] : []),
        `${formatDuration(progress.secondsLeft)} left`,
      ]
    : ['replaying to the first frame…'];
  return (
    <section class="notice floating filming" aria-label={`Exporting ${name}`}>
      <Film size={16} />
      <b title={name}>{name}</b>
      <JobProgress share={progress?.share ?? 0} text={parts.join(' · ')} onCancel={cancel} />
    </section>
  );
}

export const FilmProgress = (): JSX.Element => (
  <>
    {filmExports.value.map((filmExport) => (
      <Card key={filmExport.job} {...filmExport} />
    ))}
  </>
);
