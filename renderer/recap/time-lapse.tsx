// A stretch of the run in ten seconds. It starts to play as soon as its first frames have come.
import { LocateFixed, Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MOST_FRAMES_AT_ONCE } from '../../sim/host/recap/messages.ts';
import { callSim, showFailure } from '../connection.ts';
import { figure } from '../format.ts';
import { colouring } from '../state.ts';
import { goTo } from '../time/state.ts';
import { Button } from '../ui/buttons.tsx';
import { bitmapOf, showOn } from '../ui/canvas.ts';
import { type FollowedJob, followJob } from '../ui/job.tsx';

const LENGTH_MS = 10_000;
const FRAMES = 80;

interface Stretch {
  readonly from: number;
  readonly to: number;
}

interface Frame {
  readonly tick: number;
  readonly bitmap: ImageBitmap;
}

function useFrames({ from, to }: Stretch): readonly Frame[] {
  const [frames, setFrames] = useState<readonly Frame[]>([]);
  useEffect(() => {
    const step = (to - from) / (FRAMES - 1);
    const ticks = Array.from({ length: FRAMES }, (_, index) => from + Math.round(index * step));
    const request = { slack: Math.floor(step / 2), colouring: colouring.peek()?.name };
    let job: FollowedJob<unknown> | undefined;
    const made: Frame[] = [];
    const load = async (): Promise<void> => {
      while (ticks.length > 0) {
        // The first comes alone, so that there is soon something to see.
        const count = made.length === 0 ? 1 : MOST_FRAMES_AT_ONCE;
        const asked = callSim('timeLapse', { ...request, ticks: ticks.splice(0, count) });
        const batch = followJob(asked, () => undefined);
        job = batch;
        const pictures = (await batch.done) ?? [];
        const more = await Promise.all(pictures.map(async ({ tick, png }) => ({ tick, bitmap: await bitmapOf(png) })));
        made.push(...more);
        setFrames([...made]);
      }
    };
    load().catch(showFailure);
    return () => {
      ticks.length = 0;
      job?.cancel();
      for (const { bitmap } of made) bitmap.close();
    };
  }, []);
  return frames;
}

/** Give it a new key for another stretch. */
export function TimeLapse(stretch: Stretch): JSX.Element {
  const frames = useFrames(stretch);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [at, setAt] = useState(0);
  const [isWanted, setWanted] = useState(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  const isOver = at === FRAMES - 1;
  const isPlaying = isWanted && !isOver;
  const frame: Frame | undefined = frames[Math.min(at, frames.length - 1)];
  useEffect(() => {
    if (!isPlaying || frames.length === 0) return;
    const timer = setInterval(() => setAt((now) => Math.min(now + 1, frames.length - 1)), LENGTH_MS / FRAMES);
    return () => clearInterval(timer);
  }, [isPlaying, frames]);
  useLayoutEffect(() => {
    if (frame && canvas.current) showOn(canvas.current, frame.bitmap);
  }, [frame]);
  return (
    <figure class="time-lapse">
      {frame ? (
        <canvas ref={canvas} role="img" aria-label="A time-lapse of the world" />
      ) : (
        <p class="help awaited">Replaying for a time-lapse…</p>
      )}
      <figcaption>
        <Button
          icon={isPlaying ? Pause : Play}
          hint={isPlaying ? 'Pause the time-lapse' : 'Play the time-lapse'}
          onClick={() => {
            if (isOver) setAt(0);
            setWanted(!isPlaying);
          }}
        />
        <input
          type="range"
          aria-label="The time-lapse’s frame"
          aria-valuetext={frame && `Tick ${figure(frame.tick)}`}
          max={FRAMES - 1}
          value={at}
          onInput={({ currentTarget }) => {
            setWanted(false);
            setAt(currentTarget.valueAsNumber);
          }}
        />
        <span class="help">{frames.length === 1 ? 'Replaying…' : figure(frame?.tick ?? stretch.from)}</span>
        <Button
          icon={LocateFixed}
          hint="Go to this frame’s tick"
          disabled={!frame}
          onClick={() => frame && goTo({ tick: frame.tick })}
        />
      </figcaption>
    </figure>
  );
}
