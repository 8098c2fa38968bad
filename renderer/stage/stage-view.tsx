import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { showFailure } from '../connection.ts';
import { info } from '../state.ts';
import { viewOf } from '../worlds/registry.ts';
import { camera } from './camera.ts';
import { FrameLoop } from './frames.ts';
import { listenForGestures } from './gestures.ts';
import { Stage } from './stage.ts';
import { ToolPreview, Tools } from './tools.tsx';

async function start(canvas: HTMLCanvasElement): Promise<void> {
  const stage = await Stage.create(canvas, camera);
  const frames = new FrameLoop(stage);
  const resize = (): void => {
    const { width, height } = canvas.getBoundingClientRect();
    stage.resize(Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
    camera.resize({ width, height });
    stage.render();
  };
  // This box also changes when the window moves to a display of another scale.
  new ResizeObserver(resize).observe(canvas, { box: 'device-pixel-content-box' });
  canvas.addEventListener('webglcontextrestored', () => frames.viewChanged());
  listenForGestures(canvas, { grab: (place) => stage.closeUp?.grab?.(place) ?? null, redraw: () => frames.redraw() });
}

export function StageView(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const Overlay = info.value && viewOf(info.value.world).Overlay;
  useEffect(() => {
    if (canvas.current) start(canvas.current).catch(showFailure);
  }, []);
  return (
    <>
      <canvas
        ref={canvas}
        class="world"
        tabIndex={0}
        aria-label="The world. Arrow keys pan, and Enter follows the creature in the middle."
      />
      <ToolPreview />
      {Overlay && <Overlay key={info.value?.sim} />}
      <Tools />
    </>
  );
}
