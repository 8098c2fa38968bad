// The tool in hand: choosing it, its stroke, and the preview of what it would touch.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { ChevronDown, ChevronUp, MousePointer2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../sim/host/messages.ts';
import { hintOf } from '../commands.ts';
import { info, tool } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { viewOf } from '../worlds/registry.ts';
import type { Tool } from '../worlds/world-view.ts';
import { camera } from './camera.ts';
import { cursor, isCursorShown, pointedCell } from './cursor.ts';

/** In hand in place of the pointer, while a panel waits for a place on the stage. */
export const borrowedTool: Signal<Tool | undefined> = signal(undefined);

export const toolInHand: ReadonlySignal<Tool | undefined> = computed(() =>
  info.value && tool.value !== null ? viewOf(info.value.world).tools[tool.value] : borrowedTool.value,
);

/** The cells of the stroke under way. */
export const stroke: Signal<readonly Point[]> = signal([]);

/** Adds the cells on the straight way to `cell`, so that a quick hand leaves no gaps. */
export function extendStroke(cell: Point): void {
  const last = stroke.peek().at(-1) ?? cell;
  const steps = Math.max(Math.abs(cell.x - last.x), Math.abs(cell.y - last.y));
  const way = Array.from({ length: steps }, (_, step) => ({
    x: Math.round(last.x + ((cell.x - last.x) * (step + 1)) / steps),
    y: Math.round(last.y + ((cell.y - last.y) * (step + 1)) / steps),
  }));
  if (steps > 0) stroke.value = [...stroke.peek(), ...way];
}

function previewedCells(): readonly Point[] {
  if (stroke.value.length > 0) return stroke.value;
  const aim = pointedCell.value ?? (isCursorShown.value ? cursor.value : null);
  return aim ? [aim] : [];
}

export function ToolPreview(): JSX.Element | null {
  const inHand = toolInHand.value;
  if (!inHand?.outline) return null;
  const cells = previewedCells();
  if (cells.length === 0) return null;
  const { scale } = camera.pose.value;
  const { x, y } = camera.toStage({ x: 0, y: 0 });
  return (
    <svg class="tool-preview" aria-hidden="true">
      <path d={inHand.outline(cells)} transform={`translate(${x} ${y}) scale(${scale})`} />
    </svg>
  );
}

export function ToolRail(): JSX.Element | null {
  const tools = info.value ? viewOf(info.value.world).tools : [];
  if (tools.length === 0) return null;
  const choices = [
    { label: 'Look', icon: MousePointer2, command: undefined, index: null },
    ...tools.map((each, index) => ({ ...each, index })),
  ];
  return (
    <nav class="tools" aria-label="Tools">
      {choices.map(({ label, icon, command, index }) => (
        <Button
          key={label}
          icon={icon}
          text={label}
          hint={command ? hintOf(command) : `${label}. ${hintOf('nextTool')}`}
          pressed={tool.value === index}
          onClick={() => {
            tool.value = index;
          }}
        />
      ))}
    </nav>
  );
}

/** In a low window it leaves little of the panel, so it can be folded. */
function ToolCard({ label, icon: Icon, Options }: Tool & { Options(): JSX.Element }): JSX.Element {
  const [isFolded, setFolded] = useState(false);
  return (
    <section class={`tool-options floating${isFolded ? ' folded' : ''}`} aria-label={`${label} tool`}>
      <header>
        <h2>
          <Icon size={16} />
          {label}
        </h2>
        <Button
          icon={isFolded ? ChevronUp : ChevronDown}
          hint={isFolded ? 'Show the options' : 'Hide the options'}
          onClick={() => setFolded(!isFolded)}
        />
      </header>
      <Options />
    </section>
  );
}

export function ToolOptions(): JSX.Element | null {
  const inHand = toolInHand.value;
  return inHand?.Options ? <ToolCard key={inHand.label} {...inHand} Options={inHand.Options} /> : null;
}
