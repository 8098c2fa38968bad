// Changes on the stage: a flash where one has just been made, what is under way, and the area that is being planned.
import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Area, areaOf, type Change, type MadeChange, spanOf } from '../../sim/core/changes/messages.ts';
import type { CalendarRow } from '../../sim/host/calendar/messages.ts';
import type { Status } from '../../sim/host/messages.ts';
import { camera } from '../stage/camera.ts';
import { info, panel, status } from '../state.ts';
import { outlineOf, wholeOf } from './areas.ts';
import { areaOfDraft } from './draft.ts';
import { toneOfChange } from './looks.ts';
import { calendar, draft, isCalendarShown, pointedArea } from './state.ts';
import { strikeOf } from './strikes.ts';

const FLASH_MS = 1400;
const FROST_STEPS = 50;

/** A disc goes on across an edge that joins. */
function copiesOf(area: Area, { width, height, params: { edges } }: Status): Area[] {
  const { x, y } = area;
  if ('width' in area || x === undefined || y === undefined) return [area];
  const places = (at: number, side: number, joins: boolean): number[] =>
    (joins ? [at - side, at, at + side] : [at]).filter((each) => each + area.radius >= 0 && each - area.radius < side);
  return places(x, width, edges !== 'box').flatMap((left) =>
    places(y, height, edges === 'torus').map((top) => ({ ...area, x: left, y: top })),
  );
}

function Shape({ area, look }: { readonly area: Area | undefined; readonly look: string }): JSX.Element | null {
  const now = status.peek();
  if (!now) return null;
  return (
    <g class={look}>
      {copiesOf(area ?? wholeOf(now), now).map((copy, index) => (
        <path key={index} d={outlineOf(copy)} />
      ))}
    </g>
  );
}

/** Those of the last second or so, and not old ones that a seek has replayed. */
function Flashes(): JSX.Element {
  const latest = calendar.value?.lastMade ?? [];
  const key = JSON.stringify(latest);
  const [shown, setShown] = useState<{ readonly key: string; readonly made: readonly MadeChange[] } | null>(null);
  useEffect(() => {
    const { tick = 0, rate = 0, running = false } = status.peek() ?? {};
    const isFresh = (made: MadeChange): boolean => tick - made.tick <= (running ? Math.max(5, rate) : 0);
    setShown({ key, made: latest.filter((made) => isFresh(made) && (!made.change.params || strikeOf(made.change))) });
    const timer = setTimeout(() => setShown(null), FLASH_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return (
    <g key={shown?.key}>
      {shown?.made.map(({ change, isEnd }, index) => {
        const area = areaOf(change);
        const look = isEnd ? 'change-tone' : toneOfChange(change);
        return (
          <g key={index}>
            <Shape area={area} look={`flash ${area ? '' : 'whole'} ${look}`} />
            {area && 'radius' in area && !isEnd && <Shape area={area} look={`wave ${look}`} />}
          </g>
        );
      })}
    </g>
  );
}

/** From 0 to 1, and back again. */
function depthOf(change: Change, now: number): number {
  const { tick, over, lasts } = change;
  if (over === undefined) return 1;
  const left = lasts === undefined ? over : tick + spanOf(change) - now;
  return Math.max(0, Math.min(over, now - tick, left)) / over;
}

type Side = 'soonest' | 'comparedSoonest';

function Frost({ side }: { readonly side: Side }): JSX.Element | null {
  const depth = useComputed(() => {
    const ice = calendar.value?.[side]?.find(({ change, isUnderWay }) => isUnderWay && strikeOf(change) === 'iceAge');
    return ice ? Math.round(FROST_STEPS * depthOf(ice.change, status.value?.tick ?? 0)) / FROST_STEPS : 0;
  }).value;
  return depth > 0 ? (
    <rect width={info.value?.width} height={info.value?.height} fill="url(#frost)" opacity={depth} />
  ) : null;
}

interface SheetProps {
  readonly side: Side;
  readonly children?: ComponentChildren;
}

const isLastingGround = ({ change, isUnderWay }: CalendarRow): boolean => isUnderWay && change.ground !== undefined;

/** Lies over one world, and is laid out in its cells. */
function Sheet({ side, children }: SheetProps): JSX.Element {
  const { x, y } = camera.toStage({ x: 0, y: 0 });
  const { scale } = camera.pose.value;
  return (
    <svg class={side === 'soonest' ? 'calendar-overlay' : 'calendar-overlay beside'} aria-hidden="true">
      <g transform={`translate(${x} ${y}) scale(${scale})`} clip-path="url(#world-edge)">
        <Frost side={side} />
        {calendar.value?.[side]?.filter(isLastingGround).map(({ change, area }, index) => (
          <Shape key={index} area={area} look={`lasting ${toneOfChange(change)}`} />
        ))}
        {children}
      </g>
    </svg>
  );
}

export function CalendarOverlay(): JSX.Element | null {
  const view = calendar.value;
  if (!view?.canChangeCells || !info.value) return null;
  const written = panel.value === 'diary' && isCalendarShown.value && draft.value;
  const planned = pointedArea.value ?? (written && areaOfDraft(written));
  if (view.total === 0 && view.lastMade.length === 0 && !view.comparedSoonest?.length && !planned) return null;
  return (
    <>
      <Sheet side="soonest">
        <clipPath id="world-edge">
          <rect width={info.value.width} height={info.value.height} />
        </clipPath>
        <linearGradient id="frost" x2="0" y2="1">
          <stop offset="0" stop-color="#eaf6ff" stop-opacity="0.8" />
          <stop offset="0.12" stop-color="#a8d4ff" stop-opacity="0.38" />
          <stop offset="0.5" stop-color="#6ea8ff" stop-opacity="0.2" />
          <stop offset="0.88" stop-color="#a8d4ff" stop-opacity="0.38" />
          <stop offset="1" stop-color="#eaf6ff" stop-opacity="0.8" />
        </linearGradient>
        <radialGradient id="fire">
          <stop offset="0.15" stop-color="#fffbe8" />
          <stop offset="0.6" stop-color="#ffc060" />
          <stop offset="1" stop-color="#e8501c" />
        </radialGradient>
        {planned && <Shape area={planned} look="intended" />}
        <Flashes />
      </Sheet>
      {view.comparedSoonest && <Sheet side="comparedSoonest" />}
    </>
  );
}
