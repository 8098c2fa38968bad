// A small colony of the draft, grown while it is being written.
import { useSignal } from '@preact/signals';
import { Pause, Play, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Activity, DishFrame, Genome } from '../../../sim/genetics/messages.ts';
import type { NamedConditions } from '../../../sim/host/workbench/messages.ts';
import { call, showFailure } from '../../connection.ts';
import { capitalised, counted, figure } from '../../format.ts';
import { Button } from '../../ui/buttons.tsx';
import { geneticKind } from '../conditions.ts';

const FRAME_MS = 60;
/** Activity is reported only this often, so that the sentences stay still long enough to read. */
const TICKS_PER_REPORT = 25;
const CELL_PIXELS = 16;
const NIGHT = '#070a11';
const NOON = '#1d3547';
const COLOURS: Readonly<Record<string, string>> = { head: '#6fdcc0', food: '#8c8260' };

const colourOf = (shape: string): string => COLOURS[shape] ?? geneticKind.peek().genetics.organRoles[shape].colour;

function draw(canvas: HTMLCanvasElement, { side, light, things }: DishFrame): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  canvas.width = canvas.height = side * CELL_PIXELS;
  pen.scale(CELL_PIXELS, CELL_PIXELS);
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = NOON;
  for (const [cell, brightness] of light.entries()) {
    pen.globalAlpha = brightness;
    pen.fillRect(cell % side, Math.floor(cell / side), 1, 1);
  }
  for (const { shape, x, y, fullness } of things) {
    pen.globalAlpha = 0.45 + 0.55 * Math.sqrt(fullness);
    pen.fillStyle = colourOf(shape);
    pen.beginPath();
    pen.arc(x + 0.5, y + 0.5, shape === 'head' ? 0.44 : shape === 'food' ? 0.17 : 0.28, 0, 2 * Math.PI);
    pen.fill();
  }
}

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
  const isEmpty = useSignal(false);
  const subject = JSON.stringify([genome, conditions, seed.value, isRunning.value]);
  useEffect(() => {
    let isLive = true;
    let timer = 0;
    const show = async (ticks: number): Promise<void> => {
      const frame = await call('dish', { genome, ...conditions, seed: seed.peek(), ticks });
      if (!isLive || !canvas.current) return;
      const { tick, population, activity } = frame;
      draw(canvas.current, frame);
      isEmpty.value = population === 0;
      caption.value =
        population > 0
          ? `Tick ${figure(tick)} · ${counted(population, geneticKind.peek().creature)}`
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
        {[...new Set(['head', ...organs, 'food'])].map((shape) => (
          <span class="key" key={shape}>
            <i style={{ background: colourOf(shape) }} />
            {capitalised(shape)}
          </span>
        ))}
      </div>
    </section>
  );
}
