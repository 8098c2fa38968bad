// Which part of the world the stage shows. All lengths on the screen are CSS pixels.
import { type Signal, signal } from '@preact/signals';
import type { Point, Size, Viewport } from '../../sim/host/messages.ts';

export interface Pose {
  /** The place in the world at the middle of the stage, in cells. */
  readonly x: number;
  readonly y: number;
  /** Pixels to a cell. */
  readonly scale: number;
}

const MARGIN = 12;
const CLOSEST_SCALE = 120;
/** Asked for beyond the stage's edge, so that a pan shows no gap before the next frame. */
const OVERSCAN = 24;
/** How far past an endless edge the view may go, in cells. */
const FARTHEST_CELLS = 32_768;

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

export const cellOf = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
export const centreOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

export class Camera {
  readonly pose: Signal<Pose> = signal({ x: 0, y: 0, scale: 1 });
  stage: Size = { width: 1, height: 1 };
  /** The place that a zoom with no anchor closes in on, in place of the middle. */
  focus: Point | null = null;
  /** The ways in which the view may leave the grid. */
  endless: { readonly x: boolean; readonly y: boolean } = { x: false, y: false };
  private world: Size = { width: 1, height: 1 };
  private isSheet = false;

  private get fitScale(): number {
    const { stage, world } = this;
    return Math.max(
      0.01,
      Math.min((stage.width - 2 * MARGIN) / world.width, (stage.height - 2 * MARGIN) / world.height),
    );
  }

  get isFitted(): boolean {
    const { x, y, scale } = this.pose.peek();
    return scale === this.fitScale && x === this.world.width / 2 && y === this.world.height / 2;
  }

  /** A sheet may be shown smaller than the stage, down to a pixel for each cell. */
  showWorld(world: Size, isSheet: boolean = false): void {
    this.world = world;
    this.isSheet = isSheet;
    this.endless = { x: false, y: false };
    this.fit();
  }

  /** For a grid that has grown, moving its contents by `shift`. A fitted view stays fitted if it `follows`. */
  regrow(world: Size, shift: Point, follows: boolean): void {
    const { x, y, scale } = this.pose.peek();
    const wasFitted = this.isFitted;
    this.world = world;
    if (wasFitted && follows) this.fit();
    else this.moveTo({ x: x + shift.x, y: y + shift.y, scale });
  }

  resize(stage: Size): void {
    const wasFitted = this.isFitted;
    this.stage = stage;
    if (wasFitted) this.fit();
    else this.moveTo(this.pose.peek());
  }

  fit(): void {
    this.moveTo({ x: this.world.width / 2, y: this.world.height / 2, scale: this.fitScale });
  }

  /** The place under `anchor` stays under it. */
  zoom(
    factor: number,
    anchor: Point = this.focus && this.shows(this.focus) ? this.toStage(this.focus) : this.middle,
  ): void {
    const place = this.toWorld(anchor);
    const scale = this.allowedScale(this.pose.peek().scale * factor);
    this.moveTo({
      x: place.x - (anchor.x - this.middle.x) / scale,
      y: place.y - (anchor.y - this.middle.y) / scale,
      scale,
    });
  }

  /** Drags the world by some pixels. */
  pan(right: number, down: number): void {
    const { x, y, scale } = this.pose.peek();
    this.moveTo({ x: x - right / scale, y: y - down / scale, scale });
  }

  /** Moves no more than it takes to keep a place away from the stage's edges. */
  keepInView(place: Point): void {
    const { x, y, scale } = this.pose.peek();
    const reachX = this.stage.width / scale / 4;
    const reachY = this.stage.height / scale / 4;
    this.moveTo({
      x: clamp(x, place.x - reachX, place.x + reachX),
      y: clamp(y, place.y - reachY, place.y + reachY),
      scale,
    });
  }

  moveTo(pose: Pose): void {
    const scale = this.allowedScale(pose.scale);
    // Zoomed in, the world may be pulled this far off the stage's edge, so that its rim can be brought towards the middle.
    const slack = scale > this.fitScale ? Math.min(1, scale / this.fitScale - 1) * 0.25 : 0;
    const within = (at: number, cells: number, pixels: number, isEndless: boolean): number => {
      if (isEndless) return clamp(at, -FARTHEST_CELLS, cells + FARTHEST_CELLS);
      const play = Math.abs(cells - (pixels - 2 * MARGIN) / scale) / 2 + (slack * pixels) / scale;
      return slack === 0 ? cells / 2 : clamp(at, cells / 2 - play, cells / 2 + play);
    };
    this.pose.value = {
      x: within(pose.x, this.world.width, this.stage.width, this.endless.x),
      y: within(pose.y, this.world.height, this.stage.height, this.endless.y),
      scale,
    };
  }

  get middle(): Point {
    return { x: this.stage.width / 2, y: this.stage.height / 2 };
  }

  shows(place: Point): boolean {
    const { x, y } = this.toStage(place);
    return x >= 0 && y >= 0 && x <= this.stage.width && y <= this.stage.height;
  }

  nearestCell({ x, y }: Point): Point {
    const { endless, world } = this;
    return cellOf({
      x: endless.x ? x : clamp(x, 0, world.width - 1),
      y: endless.y ? y : clamp(y, 0, world.height - 1),
    });
  }

  toWorld(pixel: Point): Point {
    const { x, y, scale } = this.pose.peek();
    return { x: x + (pixel.x - this.middle.x) / scale, y: y + (pixel.y - this.middle.y) / scale };
  }

  toStage(place: Point): Point {
    const { x, y, scale } = this.pose.peek();
    return { x: this.middle.x + (place.x - x) * scale, y: this.middle.y + (place.y - y) * scale };
  }

  /** About a pixel for each of the stage's at most, however large the world is. */
  viewport(): Viewport {
    const stride = Math.max(1, Math.round(1 / this.pose.peek().scale));
    const first = this.toWorld({ x: -OVERSCAN, y: -OVERSCAN });
    const last = this.toWorld({ x: this.stage.width + OVERSCAN, y: this.stage.height + OVERSCAN });
    // On multiples of the stride, so that a pan samples the same cells and does not shimmer.
    const start = (at: number, cells: number): number => Math.floor(clamp(at, 0, cells - 1) / stride) * stride;
    const left = start(first.x, this.world.width);
    const top = start(first.y, this.world.height);
    const count = (from: number, to: number, cells: number): number =>
      Math.max(1, Math.ceil((Math.min(to, cells) - from) / stride));
    return {
      left,
      top,
      stride,
      columns: count(left, last.x, this.world.width),
      rows: count(top, last.y, this.world.height),
    };
  }

  private allowedScale(scale: number): number {
    const least = this.isSheet ? Math.min(1, this.fitScale) : this.fitScale;
    return clamp(scale, least, Math.max(this.fitScale, CLOSEST_SCALE));
  }
}

export const camera: Camera = new Camera();
