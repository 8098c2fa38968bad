// The Pixi scene: the world as one texture, its creatures close up, and a ring round the one that is followed.
// Despite its name, this import removes Pixi's need for eval, which the content policy forbids.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, CanvasSource, Container, Graphics, type Renderer, Sprite, Texture } from 'pixi.js';
import type { Frame, Selection } from '../../sim/host/messages.ts';
import type { CloseUpLayer } from '../worlds/world-view.ts';
import type { Camera } from './camera.ts';

const BACKGROUND = 0x05070b;

export class Stage {
  private readonly root: Container = new Container();
  /** Laid out in cells. */
  private readonly world: Container = new Container();
  private readonly ground: Sprite = new Sprite();
  private readonly ring: Graphics = new Graphics();
  private picture: CanvasRenderingContext2D | null = null;
  closeUp: CloseUpLayer | null = null;
  private selection: Selection | null = null;

  private constructor(
    private readonly renderer: Renderer,
    private readonly camera: Camera,
  ) {
    this.world.addChild(this.ground);
    this.root.addChild(this.world, this.ring);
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
  }

  showWorld(closeUp: CloseUpLayer | null): void {
    this.closeUp?.destroy();
    this.closeUp = closeUp;
    if (closeUp) this.world.addChild(closeUp.container);
    this.world.visible = false;
    this.selection = null;
  }

  setFrame(frame: Frame): void {
    const { view, pixels, status } = frame;
    // Through a canvas, because Pixi's canvas renderer never updates a texture made from a buffer.
    const picture = this.pictureOfSize(view.columns, view.rows);
    picture.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), view.columns, view.rows), 0, 0);
    this.ground.texture.source.update();
    this.ground.position.set(view.left, view.top);
    this.ground.scale.set(view.stride);
    this.closeUp?.show(frame, this.camera.pose.peek().scale * devicePixelRatio);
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
    this.drawRing();
    this.renderer.render(this.root);
    return isMoving;
  }

  private drawRing(): void {
    const { selection, camera, ring } = this;
    ring.visible = selection !== null;
    if (!selection) return;
    const place = this.closeUp?.shownAt?.(selection) ?? selection;
    const { x, y } = camera.toStage({ x: place.x + 0.5, y: place.y + 0.5 });
    const radius = Math.max(9, camera.pose.peek().scale * 0.68);
    ring.clear();
    ring.circle(x, y, radius).stroke({ width: 6, color: BACKGROUND, alpha: 0.75 });
    ring.circle(x, y, radius).stroke({ width: 2.5, color: 0xffffff, alpha: selection.alive ? 1 : 0.4 });
  }

  private pictureOfSize(width: number, height: number): CanvasRenderingContext2D {
    if (this.picture?.canvas.width === width && this.picture.canvas.height === height) return this.picture;
    const resource = Object.assign(document.createElement('canvas'), { width, height });
    const old = this.ground.texture;
    this.ground.texture = new Texture({ source: new CanvasSource({ resource, scaleMode: 'nearest' }) });
    if (old !== Texture.EMPTY) old.destroy(true);
    this.picture = resource.getContext('2d') as CanvasRenderingContext2D;
    return this.picture;
  }
}
