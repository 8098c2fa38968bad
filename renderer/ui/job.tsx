// Follows a background job of the sim process.
import type { JSX } from 'preact';
import type { Job, Progress } from '../../sim/host/messages.ts';
import { call } from '../connection.ts';
import { percent } from '../format.ts';
import { Button } from './buttons.tsx';

const FIRST_POLL_MS = 10;
const POLL_MS = 200;

export interface FollowedJob<Result> {
  /** Undefined where it was cancelled. It rejects with the cause where it failed. */
  readonly done: Promise<Result | undefined>;
  cancel(): void;
}

export function followJob<Result, Interim>(
  starting: Promise<Job<Result, Interim>>,
  onProgress: (progress: Progress<Interim>) => void,
): FollowedJob<Result> {
  const follow = async (): Promise<Result | undefined> => {
    const { job } = await starting;
    for (let wait = FIRST_POLL_MS; ; wait = Math.min(POLL_MS, wait * 1.5)) {
      const now = await call('job', { job });
      if (now.state === 'failed') throw new Error(now.error);
      if (now.state !== 'running') return now.state === 'done' ? (now.result as Result) : undefined;
      onProgress(now as Progress<Interim>);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  };
  // Where it never started, `done` says why.
  const cancel = (): void => void starting.then(({ job }) => call('cancelJob', { job })).catch(() => undefined);
  return { done: follow(), cancel };
}

export function JobProgress({ share, text, onCancel }: Progress & { onCancel(): void }): JSX.Element {
  return (
    <div class="job">
      <span class="help">{text ?? percent(share)}</span>
      <progress value={share} aria-label={text ?? 'Progress'} />
      <Button text="Cancel" look="outlined" onClick={onCancel} />
    </div>
  );
}
