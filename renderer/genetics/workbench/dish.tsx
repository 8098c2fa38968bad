// A small colony of the draft, grown while it is being written.
import { useSignal } from '@preact/signals';
import { Pause, Play, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Activity, CellLook, Genome } from '../../../sim/genetics/messages.ts';
import type { NamedConditions } from '../../../sim/host/workbench/messages.ts';
import { call, showFailure } from '../../connection.ts';
import { capitalised, counted, figure } from '../../format.ts';
import { Button } from '../../ui/buttons.tsx';
import { geneticKind } from '../conditions.ts';
import { colourOf } from '../looks.ts';
import { drawDish, FRAME_MS } from './dish-picture.ts';

/** Activity is reported only this often, so that the sentences stay still long enough to read. */
const TICKS_PER_REPORT = 25;

interface DishProps {
  readonly genome: Genome;
  readonly conditions: NamedConditions;
  /** The organs that the genome can grow, for the legend. */
  readonly organs: readonly string[];
  onReport(activity: Activity): void;
}

let lastSeed = 0;

export function Dish({ genome, conditions, organs, onReport }: DishProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isRunning = useSignal(true);
  const seed = useSignal(lastSeed);
  const caption = useSignal('');
  /** The trades in the dish, for the legend. */
  const heads = useSignal<readonly (string | undefined)[]>([undefined]);
  const isEmpty = useSignal(false);
  const subject = JSON.stringify([genome, conditions, seed.value, isRunning.value]);
  useEffect(() => {
    let isLive = true;
    let timer = 0;
    const show = async (ticks: number): Promise<void> => {
      const frame = await call('dish', { genome, ...conditions, seed: seed.peek(), ticks });
      if (!isLive || !canvas.current) return;
      const { tick, population, trade, things, activity } = frame;
      if (ticks === 0) heads.value = [...new Set([trade, ...things.flatMap((each) => each.trade ?? [])])];
      drawDish(canvas.current, frame);
      isEmpty.value = population === 0;
      caption.value =
        population > 0
          ? `Tick ${figure(tick)} · ${counted(population, trade ?? geneticKind.peek().creature)}`
          : `Died out at tick ${figure(tick)}`;
      if (ticks === 0 || population === 0 || tick % TICKS_PER_REPORT === 0) onReport(activity);
      if (population > 0 && isRunning.peek()) timer = window.setTimeout(() => show(1).catch(showFailure), FRAME_MS);
    };
    show(0).catch(showFailure);
    return () => {
      isLive = false;
      clearTimeout(timer);
    };
  }, [subject]);
  const legend: CellLook[] = [
    ...heads.value.map((trade) => ({ shape: 'head', trade })),
    ...[...new Set([...organs, 'food'])].map((shape) => ({ shape })),
  ];
  return (
    <section class="dish">
      <canvas
        ref={canvas}
        role="img"
        aria-label="A dish of this genome. Large dots are heads, small ones organs and food."
      />
      <div class="dish-controls">
        <span class="help">{caption}</span>
        <Button
          icon={isRunning.value ? Pause : Play}
          hint={isRunning.value ? 'Pause the dish' : 'Let the dish run'}
          disabled={isEmpty.value}
          onClick={() => {
            isRunning.value = !isRunning.value;
          }}
        />
        <Button
          icon={RotateCcw}
          hint="Sow the dish afresh"
          onClick={() => {
            seed.value = ++lastSeed;
            isRunning.value = true;
          }}
        />
      </div>
      <div class="keys">
        {legend.map((look) => (
          <span class="key" key={look.trade ?? look.shape}>
            <i style={{ background: colourOf(look) }} />
            {capitalised(look.trade ?? look.shape)}
          </span>
        ))}
      </div>
    </section>
  );
}
