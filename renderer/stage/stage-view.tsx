import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Size } from '../../sim/host/messages.ts';
import { CalendarOverlay } from '../calendar/overlay.tsx';
import { showFailure } from '../connection.ts';
import { SightLabel } from '../genetics/guide/sight-label.tsx';
import { info } from '../state.ts';
import { comparedFigures, isOpenOnRight } from '../time/state.ts';
import { useStatus } from '../ui/queries.ts';
import { viewOf } from '../worlds/registry.ts';
import type { Handling } from './actions.ts';
import { camera } from './camera.ts';
import { CellCursor } from './cursor-view.tsx';
import { FrameLoop } from './frames.ts';
import { listenForGestures, listenOnCompared } from './gestures.ts';
import { listenForCursorKeys } from './keyboard.ts';
import { Stage } from './stage.ts';
import { ToolPreview } from './tools.tsx';

const lostContexts = signal(0);
/** The system usually restores a lost WebGL context, but not always. */
export const isPictureLost: ReadonlySignal<boolean> = computed(() => lostContexts.value > 0);

/** Keeps a stage as large as its canvas. */
function fit(stage: Stage, canvas: HTMLCanvasElement, frames: FrameLoop, onResize?: (size: Size) => void): void {
  const resize = ([entry]: ResizeObserverEntry[]): void => {
    const [{ inlineSize, blockSize }] = entry.devicePixelContentBoxSize;
    const { width, height } = canvas.getBoundingClientRect();
    stage.resize(inlineSize, blockSize);
    onResize?.({ width, height });
    stage.render();
  };
  // This box also changes when the window moves to a display of another scale.
  new ResizeObserver(resize).observe(canvas, { box: 'device-pixel-content-box' });
  canvas.addEventListener('webglcontextlost', () => lostContexts.value++);
  canvas.addEventListener('webglcontextrestored', () => {
    lostContexts.value--;
    frames.viewChanged();
  });
}

async function start(canvas: HTMLCanvasElement, comparedCanvas: HTMLCanvasElement): Promise<void> {
  const stage = await Stage.create(canvas, camera);
  const frames = new FrameLoop(stage);
  const redraw = (): void => frames.redraw();
  fit(stage, canvas, frames, (size) => camera.resize(size));
  const handling: Handling = { grab: (place) => stage.closeUp?.grab?.(place) ?? null, redraw };
  listenForGestures(canvas, handling);
  listenForCursorKeys(canvas, handling);

  await new Promise((resolve) => comparedFigures.subscribe((figures) => figures && resolve(null)));
  const comparedStage = await Stage.create(comparedCanvas, camera);
  frames.addComparedStage(comparedStage);
  fit(comparedStage, comparedCanvas, frames);
  listenOnCompared(comparedCanvas);
}

export function StageView(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const comparedCanvas = useRef<HTMLCanvasElement>(null);
  const { Overlay } = info.value ? viewOf(info.value.world) : {};
  const isComparing = typeof useStatus('compared') === 'number';
  useEffect(() => {
    if (canvas.current && comparedCanvas.current) start(canvas.current, comparedCanvas.current).catch(showFailure);
  }, []);
  return (
    <>
      <div class={isOpenOnRight.value ? 'open-branch right' : 'open-branch'}>
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader must pass the arrow keys on. */}
        <canvas
          ref={canvas}
          class="world"
          tabIndex={0}
          role="application"
          aria-label="The world. Arrow keys move a cursor, Enter acts there, and Shift+Enter starts a drag."
        />
        <CalendarOverlay />
        <ToolPreview />
        {Overlay && <Overlay key={info.value?.sim} />}
        <CellCursor />
      </div>
      <canvas
        ref={comparedCanvas}
        class="compared"
        hidden={!isComparing}
        aria-label="The branch that it is compared with. A click makes it the open one."
      />
      <SightLabel />
    </>
  );
}
