// Fetches frames and draws them. One is under way at a time, and none while the page is hidden. A frame that only
// shows a new tick waits for that tick to end, so one that the user is waiting for may take its place.

import { computed, effect, type Signal, signal } from '@preact/signals';
import type { Frame, Point } from '../../sim/host/messages.ts';
import { ask } from '../connection.ts';
import {
  changes,
  colouring,
  info,
  palette,
  status,
  styleName,
  tool,
  toolCommands,
  unansweredGuesses,
  urgentChanges,
} from '../state.ts';
import { comparedFigures, litClade, marksDifferences, previewedTick, scrubbedTick } from '../time/state.ts';
import { viewOf } from '../worlds/registry.ts';
import { camera, centreOf } from './camera.ts';
import { cursor, pointedCell } from './cursor.ts';
import { marksOf } from './differences.ts';
import type { Stage } from './stage.ts';
import { stroke } from './tools.tsx';

/** Flat out, every frame takes time from the world. */
const FLAT_OUT_FRAME_MS = 100;
/** Large frames come less often, which keeps painting to about a tenth of the sim's time. */
const PIXELS_PER_MS = 10_000;

/** Whether the stage shows a large world coarsely, or as it no longer is, until the next frame. */
export const isPictureOutdated: Signal<boolean> = signal(false);

function showOpenWorld(stage: Stage | null): void {
  const world = info.peek()?.world;
  if (world !== undefined) stage?.showWorld(viewOf(world).createCloseUp?.() ?? null);
}

/** The stroke and the cursor stay on their cells when the grid grows to the left or the top. */
function shiftAim(shift: Point): void {
  const shifted = ({ x, y }: Point): Point => ({ x: x + shift.x, y: y + shift.y });
  stroke.value = stroke.value.map(shifted);
  cursor.value &&= shifted(cursor.value);
  pointedCell.value &&= shifted(pointedCell.value);
}

const colouringShown = computed(() =>
  litClade.value === null ? (colouring.value?.name ?? '') : `band ${litClade.value}`,
);

export class FrameLoop {
  private isScheduled = false;
  private underWay: { readonly isUrgent: boolean } | null = null;
  private hasWorldChanged = false;
  private hasViewChanged = false;
  private mustRender = false;
  private nextFrameAt = 0;
  private timer = 0;
  private followedAt: Point | null = null;

  /** Shows the branch that runs beside the open one. It is made when it is first needed. */
  private comparedStage: Stage | null = null;

  constructor(private readonly stage: Stage) {
    effect(() => {
      if (!info.value) return;
      tool.value = null;
      toolCommands.value = viewOf(info.value.world).tools.map(({ command }) => command);
      camera.showWorld(info.value, viewOf(info.value.world).isSheet);
      for (const each of [stage, this.comparedStage]) showOpenWorld(each);
    });
    for (const cause of [camera.pose, colouringShown, palette, styleName, scrubbedTick, marksDifferences])
      cause.subscribe(() => this.viewChanged());
    // The old picture cannot show what a command did, so it is not drawn again. The frame follows the command's call.
    urgentChanges.subscribe(() => {
      this.hasViewChanged = true;
      queueMicrotask(() => this.fetchIfDue());
    });
    changes.subscribe(() => {
      this.hasWorldChanged = true;
      this.schedule();
    });
  }

  addComparedStage(stage: Stage): void {
    this.comparedStage = stage;
    showOpenWorld(stage);
    this.viewChanged();
  }

  viewChanged(): void {
    this.hasViewChanged = true;
    this.redraw();
  }

  redraw(): void {
    this.mustRender = true;
    this.schedule();
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    requestAnimationFrame(() => {
      this.isScheduled = false;
      this.fetchIfDue();
      const stages = this.comparedStage && comparedFigures.peek() ? [this.stage, this.comparedStage] : [this.stage];
      this.mustRender &&= stages.map((each) => each.render()).includes(true);
      if (this.mustRender) this.schedule();
    });
  }

  private fetchIfDue(): void {
    if (this.hasViewChanged && !this.underWay?.isUrgent) {
      void this.fetch();
    } else if (this.hasWorldChanged && !this.underWay) {
      const earlyMs = this.nextFrameAt - performance.now();
      clearTimeout(this.timer);
      if (earlyMs > 0) this.timer = window.setTimeout(() => this.schedule(), earlyMs);
      else void this.fetch();
    }
  }

  private async fetch(): Promise<void> {
    const world = info.peek()?.world;
    const askedAt = performance.now();
    const request = { isUrgent: this.hasViewChanged };
    this.hasViewChanged = false;
    this.hasWorldChanged = false;
    if (world === undefined) return;
    this.underWay = request;
    const closeUp = camera.pose.peek().scale >= (viewOf(world).closeUpScale ?? Number.POSITIVE_INFINITY);
    const frame = await ask('frame', {
      view: camera.viewport(),
      colouring: colouringShown.peek(),
      preview: scrubbedTick.peek() ?? undefined,
      palette: palette.peek(),
      closeUp,
      ...request,
    });
    if (this.underWay !== request) return;
    this.underWay = null;
    if (frame) {
      const { running, speed } = frame.status;
      this.nextFrameAt =
        askedAt + (running ? Math.max(speed === null ? FLAT_OUT_FRAME_MS : 0, frame.pixels.length / PIXELS_PER_MS) : 0);
      // A frame that comes before a command's answer may predate it, so the guess is kept. The sim will send another.
      const ahead = unansweredGuesses === 0 ? null : status.peek();
      this.show(ahead ? { ...frame, status: { ...frame.status, running: ahead.running, speed: ahead.speed } } : frame);
    }
    this.schedule();
  }

  private draw(frame: Frame): void {
    const { compared, status } = frame;
    // Where no cell differs, nothing is dimmed.
    const differences =
      marksDifferences.peek() && compared?.differences.differs.includes(1)
        ? marksOf(compared.differences, camera.pose.peek().scale)
        : undefined;
    this.stage.setFrame(frame, differences);
    if (status.compared === null) comparedFigures.value = null;
    if (!compared) return;
    const { differs } = compared.differences;
    this.comparedStage?.setFrame(
      { ...compared, status: { ...status, stats: compared.stats, selection: null } },
      differences,
      compared.shift,
    );
    comparedFigures.value = {
      population: compared.stats.population,
      share: differs.reduce((sum, each) => sum + each, 0) / differs.length,
    };
  }

  private show(frame: Frame): void {
    const { selection, width, height, origin } = frame.status;
    const last = status.peek() ?? { ...(info.peek() ?? frame.status), origin };
    const shift = { x: origin.x - last.origin.x, y: origin.y - last.origin.y };
    const world = info.peek()?.world;
    camera.endless = (world && viewOf(world).endlessAxes?.(frame.status)) || camera.endless;
    // A grid that grows by an edit must not move under the hand.
    const follows = frame.status.tick !== status.peek()?.tick;
    if (width !== last.width || height !== last.height || shift.x || shift.y)
      camera.regrow({ width, height }, shift, follows);
    if (shift.x || shift.y) shiftAim(shift);
    const before = this.followedAt;
    this.followedAt = selection;
    if (selection && before && (selection.x !== before.x || selection.y !== before.y)) {
      camera.keepInView(centreOf(selection));
    }
    this.draw(frame);
    isPictureOutdated.value = frame.isOutdated ?? false;
    previewedTick.value = frame.previewed ?? null;
    this.mustRender = true;
    // The sim's parameters arrive anew with each frame. Keeping the old object spares the settings panel.
    const params = status.peek()?.params;
    const isSame = JSON.stringify(params) === JSON.stringify(frame.status.params);
    status.value = params && isSame ? { ...frame.status, params } : frame.status;
  }
}
