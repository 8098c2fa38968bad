// The tools of the worlds on the grid. Each stroke is one edit.
import { type Signal, signal } from '@preact/signals';
import { Apple, BrickWall, Bug, Eraser, type LucideIcon, Radiation } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  BRUSH_NAMES,
  type BrushName,
  LARGEST_BRUSH,
  type Stroke,
  spansOf,
} from '../../../sim/genetics/grid/messages.ts';
import type { Point } from '../../../sim/host/messages.ts';
import { showFailure } from '../../connection.ts';
import { counted } from '../../format.ts';
import { tool } from '../../state.ts';
import { Button } from '../../ui/buttons.tsx';
import type { Tool } from '../../worlds/world-view.ts';
import { ChoiceField } from '../workbench/choice-field.tsx';
import { type Choice, choices, nameOf, readLibrary } from '../workbench/library.ts';
import { openBench } from '../workbench/open.ts';

const BRUSHES: Readonly<Record<BrushName, readonly [label: string, icon: LucideIcon, help: string]>> = {
  release: ['Release', Bug, 'Puts bots on every cell that is empty or holds food.'],
  food: ['Food', Apple, 'Puts food on every empty cell.'],
  wall: ['Wall', BrickWall, 'Builds a wall, over whatever is there.'],
  erase: ['Erase', Eraser, 'Takes away bots, food and walls.'],
  irradiate: ['Irradiate', Radiation, 'Changes one random gene in every bot.'],
};

const size: Signal<number> = signal(7);
const releasedId: Signal<string> = signal('');

const released = (): Choice | undefined => choices().find(({ id }) => id === releasedId.value) ?? choices().at(0);

export function takeReleaseBrush(id: string): void {
  releasedId.value = id;
  tool.value = BRUSH_NAMES.indexOf('release');
}

const pathOf = (cells: readonly Point[]): Stroke['path'] => cells.map(({ x, y }) => [x, y]);

/** Runs that touch are joined, so that the outline stays short however long the stroke is. */
function outline(cells: readonly Point[]): string {
  const rows = new Map<number, [from: number, to: number][]>();
  for (const [y, from, to] of spansOf({ size: size.value, path: pathOf(cells) })) {
    const runs = rows.get(y) ?? [];
    const last = runs.at(-1);
    if (last && from <= last[1] && to >= last[0])
      runs[runs.length - 1] = [Math.min(from, last[0]), Math.max(to, last[1])];
    else runs.push([from, to]);
    rows.set(y, runs);
  }
  return [...rows].flatMap(([y, runs]) => runs.map(([from, to]) => `M${from} ${y}H${to}v1H${from}z`)).join('');
}

function strokeOf(brush: BrushName, cells: readonly Point[]): Stroke | null {
  const stroke = { brush, size: size.value, path: pathOf(cells) };
  if (brush !== 'release') return stroke;
  const creature = released();
  return creature ? { ...stroke, genome: creature.genome, name: nameOf(creature) } : null;
}

function ReleaseOptions(): JSX.Element {
  useEffect(() => void readLibrary().catch(showFailure), []);
  return (
    <>
      <ChoiceField label="Genome to release" chosen={released()} onChoose={takeReleaseBrush} />
      <Button text="Write your own…" look="outlined" onClick={() => openBench('write')} />
    </>
  );
}

export const BRUSH_TOOLS: readonly Tool<Stroke>[] = BRUSH_NAMES.map((brush): Tool<Stroke> => {
  const [label, icon, help] = BRUSHES[brush];
  const Options = (): JSX.Element => (
    <>
      <p class="help">{help}</p>
      <label class="stacked">
        Size: {counted(size.value, 'cell')} across
        <input
          type="range"
          aria-label="Brush size"
          min={1}
          max={LARGEST_BRUSH}
          value={size.value}
          onInput={({ currentTarget }) => {
            size.value = currentTarget.valueAsNumber;
          }}
        />
      </label>
      {brush === 'release' && <ReleaseOptions />}
    </>
  );
  return { label, icon, strokes: true, outline, Options, actionFor: (cells) => strokeOf(brush, cells) };
});
