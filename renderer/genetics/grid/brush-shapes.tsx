// The shape that a brush draws: choosing it, and its preview.
import { type Signal, signal } from '@preact/signals';
import { Circle, type LucideIcon, PaintBucket, Slash, Spline, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Figure, LARGEST_BRUSH, spansOf } from '../../../sim/genetics/grid/messages.ts';
import type { Point } from '../../../sim/host/messages.ts';
import { counted } from '../../format.ts';
import { Check } from '../../ui/fields.tsx';
import { Slider } from '../../ui/slider.tsx';

type Mode = 'free' | NonNullable<Figure['shape']>;

const MODES: readonly (readonly [mode: Mode, label: string, icon: LucideIcon, hint: string])[] = [
  ['free', 'Free', Spline, 'Paints wherever you drag'],
  ['line', 'Line', Slash, 'Drag from one end to the other'],
  ['box', 'Box', Square, 'Drag from corner to corner'],
  ['ellipse', 'Ellipse', Circle, 'Drag from corner to corner of the box round it'],
  ['region', 'Fill', PaintBucket, 'Click to fill a lake, a wall, or the land that they enclose'],
];

/** Each tool has its own, so that a wide fill of food does not make the next wall one too. */
export interface Pen {
  readonly mode: Signal<Mode>;
  readonly size: Signal<number>;
  readonly isSolid: Signal<boolean>;
}

export const newPen = (size: number): Pen => ({ mode: signal('free'), size: signal(size), isSolid: signal(false) });

const isClosed = (mode: Mode): boolean => mode === 'box' || mode === 'ellipse';

export function figureOf(pen: Pen, cells: readonly Point[]): Figure {
  const mode = pen.mode.value;
  const size = pen.size.value;
  const path = cells.map(({ x, y }) => [x, y] as const);
  const last = path[path.length - 1];
  if (mode === 'free') return { size, shape: 'line', path };
  if (mode === 'region') return { size, shape: mode, path: [last] };
  return { size, shape: mode, path: [path[0], last], ...(isClosed(mode) && pen.isSolid.value && { solid: true }) };
}

/** Runs that touch are joined, so that the outline stays short however long the stroke is. */
export function outlineOf(figure: Figure): string {
  const rows = new Map<number, [from: number, to: number][]>();
  for (const [y, from, to] of spansOf(figure)) {
    const runs = rows.get(y) ?? [];
    const run = runs.slice(-2).find((each) => from <= each[1] && to >= each[0]);
    if (run) {
      run[0] = Math.min(from, run[0]);
      run[1] = Math.max(to, run[1]);
    } else runs.push([from, to]);
    rows.set(y, runs);
  }
  return [...rows].flatMap(([y, runs]) => runs.map(([from, to]) => `M${from} ${y}H${to}v1H${from}z`)).join('');
}

export function PenOptions({ pen: { mode, size, isSolid } }: { readonly pen: Pen }): JSX.Element {
  const canBeSolid = isClosed(mode.value);
  return (
    <>
      <fieldset class="segments brush-shapes" aria-label="Shape">
        {MODES.map(([each, label, Icon, hint]) => (
          <button
            type="button"
            key={each}
            title={hint}
            aria-pressed={each === mode.value}
            onClick={() => {
              mode.value = each;
            }}
          >
            <Icon size={14} />
            {label}
          </button>
        ))}
      </fieldset>
      {canBeSolid && (
        <Check
          label="Solid"
          hint="Paints all that is inside it, and not only its outline"
          checked={isSolid.value}
          onChange={(checked) => {
            isSolid.value = checked;
          }}
        />
      )}
      {mode.value !== 'region' && !(canBeSolid && isSolid.value) && (
        <Slider
          label="Brush size"
          hint="How many cells the brush is across"
          value={size}
          shown={counted(size.value, 'cell')}
          min={1}
          max={LARGEST_BRUSH}
        />
      )}
    </>
  );
}
