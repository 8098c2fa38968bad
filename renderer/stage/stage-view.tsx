import { MousePointer2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hintOf } from '../commands.ts';
import { showFailure } from '../connection.ts';
import { info, tool } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { viewOf } from '../worlds/registry.ts';
import { camera } from './camera.ts';
import { FrameLoop } from './frames.ts';
import { listenForGestures } from './gestures.ts';
import { Stage } from './stage.ts';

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

function Tools(): JSX.Element | null {
  const tools = info.value ? viewOf(info.value.world).tools : [];
  if (tools.length === 0) return null;
  const choices = [
    { label: 'Click or drag', icon: MousePointer2, index: null },
    ...tools.map((each, index) => ({ ...each, index })),
  ];
  return (
    <div class="tools floating">
      {choices.map(({ label, icon, index }) => (
        <Button
          key={label}
          icon={icon}
          text={label}
          hint={hintOf('nextTool')}
          pressed={tool.value === index}
          onClick={() => {
            tool.value = index;
          }}
        />
      ))}
    </div>
  );
}

export function StageView(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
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
      <Tools />
    </>
  );
}
