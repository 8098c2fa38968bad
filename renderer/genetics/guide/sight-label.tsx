// Names what the pointer, or the keyboard's cursor, is on.
import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Occupant } from '../../../sim/genetics/guide/messages.ts';
import type { Point } from '../../../sim/host/messages.ts';
import { ask } from '../../connection.ts';
import { capitalised, cssColour } from '../../format.ts';
import { reachOf } from '../../stage/actions.ts';
import { camera, cellOf, centreOf } from '../../stage/camera.ts';
import { cursor, isCursorShown } from '../../stage/cursor.ts';
import { PICK_RADIUS } from '../../stage/gestures.ts';
import { toolInHand } from '../../stage/tools.tsx';
import { isOpenOnRight, scrubbedTick } from '../../time/state.ts';
import { keepFresh } from '../../ui/queries.ts';
import { isGeneticWorld } from '../conditions.ts';

const REFRESH_MS = 80;

interface Aim {
  /** On the canvas. */
  readonly pixel: Point;
  readonly isOfCompared: boolean;
  /** In pixels: how far away a creature may be. */
  readonly radius: number;
}

const pointerAim: Signal<Aim | null> = signal(null);

function aimNow(): Aim | null {
  if (toolInHand.value || scrubbedTick.value !== null) return null;
  if (pointerAim.value || !isCursorShown.value || !cursor.value) return pointerAim.value;
  return { pixel: camera.toStage(centreOf(cursor.value)), isOfCompared: false, radius: 0 };
}

function listenForPointer(stage: HTMLElement): () => void {
  const listening = new AbortController();
  const follow = ({ target, offsetX, offsetY, buttons, pointerType }: PointerEvent): void => {
    const isAiming = target instanceof HTMLCanvasElement && buttons === 0 && pointerType !== 'touch';
    pointerAim.value = isAiming
      ? { pixel: { x: offsetX, y: offsetY }, isOfCompared: target.matches('.compared'), radius: PICK_RADIUS }
      : null;
  };
  const forget = (): void => {
    pointerAim.value = null;
  };
  stage.addEventListener('pointermove', follow, listening);
  for (const type of ['pointerleave', 'pointerdown', 'keydown']) stage.addEventListener(type, forget, listening);
  return () => listening.abort();
}

function useOccupant(): Occupant | null {
  const [occupant, setOccupant] = useState<Occupant | null>(null);
  useEffect(
    () =>
      keepFresh(
        ({ tick }) => {
          const aim = aimNow();
          return aim && { tick, point: cellOf(camera.toWorld(aim.pixel)), radius: aim.radius, side: aim.isOfCompared };
        },
        async (aim) => {
          const question = aim && { ask: 'sight', point: aim.point, reach: reachOf(aim.radius) };
          const reply = aim && (await ask('query', { question, isOfCompared: aim.side, isUrgent: true }));
          setOccupant((reply as Occupant | undefined) ?? null);
        },
        REFRESH_MS,
      ),
    [],
  );
  return occupant;
}

function Label(): JSX.Element {
  const label = useRef<HTMLParagraphElement>(null);
  useEffect(() => listenForPointer(label.current?.parentElement as HTMLElement), []);
  const occupant = useOccupant();
  const aim = aimNow();
  if (!aim || !occupant) return <p ref={label} hidden />;
  const { pixel, isOfCompared } = aim;
  const { what, family } = occupant;
  const { width, height } = camera.stage;
  // It opens towards the middle, so that it stays on the stage.
  const style = {
    left: `${pixel.x + (isOfCompared === isOpenOnRight.value ? 0 : width)}px`,
    top: `${pixel.y}px`,
    translate: `${pixel.x > width / 2 ? '-100%' : 0} ${pixel.y > height - 60 ? 'calc(-100% - 12px)' : '18px'}`,
  };
  return (
    <p ref={label} class="sight-label floating key" style={style} role="status">
      <b>{capitalised(what)}</b>
      {family !== undefined && <span class="help">{family ? 'of the family' : 'in no family'}</span>}
      {family && <i style={{ background: cssColour(family.colour) }} />}
      {family?.name}
    </p>
  );
}

export const SightLabel = (): JSX.Element | null => (isGeneticWorld.value ? <Label /> : null);
