// A round of a duel, played in a dish before the user's eyes.
import { useSignal } from '@preact/signals';
import { FastForward, Pause, Play, RotateCcw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { RoundFrame, RoundName } from '../../../sim/genetics/messages.ts';
import type { DuelSubject } from '../../../sim/host/workbench/messages.ts';
import { call, showFailure } from '../../connection.ts';
import { figure } from '../../format.ts';
import { Button } from '../../ui/buttons.tsx';
import { drawDish, FRAME_MS } from './dish-picture.ts';

const FAST_TICKS = 10;

interface RoundProps {
  readonly subject: DuelSubject;
  readonly round: RoundName;
  onClose(): void;
}

/** Give it a new key for another subject or round. */
export function DishRound({ subject, round, onClose }: RoundProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useSignal<RoundFrame | null>(null);
  const isRunning = useSignal(true);
  const isFast = useSignal(false);
  const showing = useSignal(crypto.randomUUID());
  useEffect(() => {
    let isLive = true;
    let timer = 0;
    const show = async (ticks: number): Promise<void> => {
      const next = await call('duelRound', { ...subject, ...round, showing: showing.peek(), ticks });
      if (!isLive || !canvas.current) return;
      drawDish(canvas.current, next);
      if (!frame.peek()) canvas.current.parentElement?.scrollIntoView({ block: 'nearest' });
      frame.value = next;
      if (next.isOver || !isRunning.peek()) return;
      timer = window.setTimeout(() => show(isFast.peek() ? FAST_TICKS : 1).catch(showFailure), FRAME_MS);
    };
    show(0).catch(showFailure);
    return () => {
      isLive = false;
      clearTimeout(timer);
    };
  }, [showing.value, isRunning.value]);
  const { tick = 0, lastTick = 0, counts = [], isOver, things = [] } = frame.value ?? {};
  const company = things.some(({ isCompany }) => isCompany) ? ' · dim: the rest of the food chain' : '';
  return (
    <section class="dish dish-round" aria-label="The round that is being watched">
      <canvas ref={canvas} role="img" aria-label="The two genomes in their dish, each in its own colour" />
      <div class="dish-controls">
        {counts.map((count, side) => (
          <b key={side} class={`side-${side}`}>
            {figure(count)} {subject.rivals[side].name}
          </b>
        ))}
        <span class="help">
          Seed {round.seed}
          {round.isSwapped && ', swapped'} · tick {figure(tick)} of {figure(lastTick)}
          {company}
        </span>
        <Button
          icon={isRunning.value && !isOver ? Pause : Play}
          hint={isRunning.value ? 'Pause the round' : 'Let the round run'}
          disabled={isOver}
          onClick={() => {
            isRunning.value = !isRunning.value;
          }}
        />
        <Button
          icon={FastForward}
          hint="Play it faster"
          pressed={isFast.value}
          onClick={() => {
            isFast.value = !isFast.value;
          }}
        />
        <Button
          icon={RotateCcw}
          hint="Play the round again"
          onClick={() => {
            showing.value = crypto.randomUUID();
            isRunning.value = true;
          }}
        />
        <Button icon={X} hint="Stop watching" onClick={onClose} />
      </div>
    </section>
  );
}
