import { MousePointerClick, X, ZoomIn } from 'lucide-preact';
import type { JSX } from 'preact';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { counted } from '../format.ts';
import { camera } from '../stage/camera.ts';
import { status } from '../state.ts';
import { Ancestors } from '../time/ancestors.tsx';
import { Button, CommandButton } from '../ui/buttons.tsx';
import { Empty } from '../ui/empty.tsx';
import { viewOf } from '../worlds/registry.ts';

const CLOSE_LOOK_SCALE = 36;

export function InspectorPanel({ kind }: { readonly kind: WorldFacts }): JSX.Element {
  const { second, firstClick } = viewOf(kind.name);
  if ('Panel' in second) return <second.Panel />;
  const { selection, isSlowed, speed } = status.value ?? {};
  if (!selection) {
    return (
      <Empty icon={MousePointerClick} title={firstClick?.title ?? `Click a ${kind.creature}`}>
        The world slows down, so that you can follow it and see what it is doing. Scroll to zoom in, and drag to look
        around.
      </Empty>
    );
  }
  const lookClosely = (): void =>
    camera.moveTo({
      x: selection.x + 0.5,
      y: selection.y + 0.5,
      scale: Math.max(CLOSE_LOOK_SCALE, camera.pose.peek().scale),
    });
  return (
    <>
      <div class="actions">
        <Button icon={ZoomIn} text="Zoom to it" look="outlined" onClick={lookClosely} />
        <CommandButton command="stopFollowing" icon={X} text="Stop following" look="outlined" />
      </div>
      {isSlowed && speed && (
        <p class="help slowed">Slowed to {counted(speed, 'tick')} a second until you stop following.</p>
      )}
      <second.Inspector selection={selection} />
      <Ancestors />
    </>
  );
}
