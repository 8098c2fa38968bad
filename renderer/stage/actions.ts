// What a click and a drag do to the world, whether they come from a pointer or from the keyboard.

import type { Point } from '../../sim/host/messages.ts';
import { setRunning } from '../commands.ts';
import { ask } from '../connection.ts';
import { panel, status, urgentChanges } from '../state.ts';
import type { Grip, Tool } from '../worlds/world-view.ts';
import { camera, cellOf } from './camera.ts';
import { extendStroke, stroke, toolInHand } from './tools.tsx';

const FARTHEST_PICK_CELLS = 256;

export interface Handling {
  grab(place: Point): Grip | null;
  redraw(): void;
}

/** A stroke or a carried creature. It changes nothing until the action that it ends with is made. */
export interface Drag {
  moveTo(place: Point): void;
  /** With no cell it is cancelled. Returns its action, or null. */
  end(cell: Point | null): unknown;
}

/** In cells, for a radius in pixels. */
export const reachOf = (radius: number): number =>
  Math.min(FARTHEST_PICK_CELLS, Math.floor(radius / camera.pose.peek().scale));

/** Follows the nearest creature within `radius` pixels. Resolves to whether there is one. */
export async function pick(cell: Point, radius: number): Promise<boolean> {
  urgentChanges.value++;
  const isFollowing = Boolean(await ask('select', { point: cell, reach: reachOf(radius) }));
  if (isFollowing) panel.value = 'inspector';
  return isFollowing;
}

function startStroke(tool: Tool, place: Point): Drag {
  stroke.value = [cellOf(place)];
  return {
    moveTo: (to) => extendStroke(cellOf(to)),
    end(cell): unknown {
      const cells = stroke.peek();
      stroke.value = [];
      return cell && tool === toolInHand.peek() ? tool.actionFor(cells) : null;
    },
  };
}

/** The world stands still from the creature's first move until it is put down. */
function startCarrying(grip: Grip, redraw: () => void): Drag {
  let hasPaused = false;
  return {
    moveTo(place): void {
      if (status.peek()?.running) {
        hasPaused = true;
        setRunning(false);
      }
      grip.moveTo(place);
      redraw();
    },
    end(cell): unknown {
      const action = grip.drop(cell);
      // After the caller has made the action, so that no tick comes in between.
      if (hasPaused) queueMicrotask(() => setRunning(true));
      redraw();
      return action;
    },
  };
}

/** Null where the tool in hand draws no strokes, or with none in hand, where nothing can be carried. */
export function startDrag(place: Point, { grab, redraw }: Handling): Drag | null {
  const tool = toolInHand.peek();
  if (tool) return tool.strokes ? startStroke(tool, place) : null;
  const grip = grab(place);
  return grip && startCarrying(grip, redraw);
}
