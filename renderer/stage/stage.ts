// The Pixi scene: the world as one texture, its creatures close up, and a ring round the one that is followed.
// Despite its name, this import removes Pixi's need for eval, which the content policy forbids.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import type { Frame, Point, Selection } from '../../sim/host/messages.ts';
import type { CloseUpLayer } from '../worlds/world-view.ts';
import { Backdrop } from './backdrop.ts';
import { type Camera, centreOf, type Pose } from './camera.ts';
import { CellSheet } from './cell-sheet.ts';
import type { DifferenceMarks } from './differences.ts';
import { Ring } from './ring.ts';

const BACKGROUND = 0x05070b;
/** In cells. */
const RING_RADIUS = 0.68;

// Pixi's housekeeping would wake the page at every refresh of the display, even on a paused world. `render` runs it.
Ticker.system.autoStart = false;

export class Stage {
  private readonly root: Container = new Container();
  /** Laid out in cells. */
  private readonly world: Container = new Container();
  /** The grid of another branch may begin elsewhere than the open one's. */
  private readonly grid: Container = new Container();
  /** The ground, and all of the close-up that does not move between frames. */
  private readonly still: Container = new Container();
  private readonly backdrop: Backdrop = new Backdrop();
  private renderedPose: Pose | null = null;
  private readonly ground: CellSheet = new CellSheet();
  private readonly differences: CellSheet = new CellSheet();
  private readonly ring: Ring = new Ring();
  closeUp: CloseUpLayer | null = null;
  private selection: Selection | null = null;

  private constructor(
    private readonly renderer: Renderer,
    private readonly camera: Camera,
  ) {
    this.still.addChild(this.ground.sprite);
    this.grid.addChild(this.still);
    this.world.addChild(this.grid, this.differences.sprite);
    this.root.addChild(this.backdrop.sprite, this.world, this.ring.sprite);
  }

  static async create(canvas: HTMLCanvasElement, camera: Camera): Promise<Stage> {
    const renderer = await autoDetectRenderer({
      canvas,
      preference: ['webgl', 'canvas'],
      background: BACKGROUND,
      // The panels handle the pointer and the keyboard.
      skipExtensionImports: true,
    });
    canvas.dataset.renderer = renderer.name;
    return new Stage(renderer, camera);
  }

  /** In device pixels, so that the picture is sharp at any display scale. */
  resize(width: number, height: number): void {
    this.renderer.resize(Math.max(1, width), Math.max(1, height));
    this.backdrop.drop();
  }

  showWorld(closeUp: CloseUpLayer | null): void {
    this.closeUp?.destroy();
    this.closeUp = closeUp;
    if (closeUp) this.still.addChild(closeUp.container);
    if (closeUp?.beneath) this.still.addChildAt(closeUp.beneath, 0);
    if (closeUp?.moving) this.grid.addChild(closeUp.moving);
    this.backdrop.drop();
    this.world.visible = false;
    this.selection = null;
  }

  setFrame(frame: Frame, differences?: DifferenceMarks, shift: Point = { x: 0, y: 0 }): void {
    const { view, pixels, status } = frame;
    this.backdrop.drop();
    this.ground.show(view, pixels, frame.things !== null && this.closeUp?.softensGround);
    this.grid.position.set(-shift.x, -shift.y);
    this.differences.sprite.visible = differences !== undefined;
    if (differences) this.differences.show(differences.view, differences.pixels);
    this.closeUp?.show(frame, this.camera.pose.peek().scale * devicePixelRatio, this.renderer.name !== 'canvas');
    this.selection = status.selection;
    this.world.visible = true;
  }

  /** Returns whether the picture is still in motion. */
  render(): boolean {
    const { camera } = this;
    const isMoving = this.closeUp?.animate?.() ?? false;
    const origin = camera.toStage({ x: 0, y: 0 });
    this.root.scale.set(this.renderer.width / camera.stage.width, this.renderer.height / camera.stage.height);
    this.world.position.set(origin.x, origin.y);
    this.world.scale.set(camera.pose.peek().scale);
    this.updateBackdrop(isMoving);
    this.drawRing();
    this.renderer.render(this.root);
    Ticker.system.update();
    return isMoving;
  }

  private updateBackdrop(isMoving: boolean): void {
    const { backdrop, camera, closeUp, renderer } = this;
    const isPanning = camera.pose.peek() !== this.renderedPose;
    this.renderedPose = camera.pose.peek();
    if (isPanning) backdrop.drop();
    this.still.visible = !backdrop.isTaken;
    if (backdrop.isTaken || isPanning || !isMoving || !closeUp?.moving || renderer.name !== 'canvas') return;
    const above = [closeUp.moving, this.differences.sprite, this.ring.sprite].filter(({ visible }) => visible);
    for (const part of above) part.visible = false;
    renderer.render(this.root);
    for (const part of above) part.visible = true;
    backdrop.take(renderer.canvas);
    backdrop.sprite.setSize(camera.stage);
    this.still.visible = false;
  }

  private drawRing(): void {
    const { selection, camera, ring } = this;
    ring.sprite.visible = selection !== null;
    if (!selection) return;
    const place = this.closeUp?.shownAt?.(selection) ?? selection;
    const radius = Math.max(9, camera.pose.peek().scale * (this.closeUp?.ringRadius ?? RING_RADIUS));
    ring.show(camera.toStage(centreOf(place)), radius, selection.alive);
  }
}
