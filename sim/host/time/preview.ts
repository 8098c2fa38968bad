// What a tick looked like, roughly and at once: the nearest snapshot.
import { decode } from 'fast-png';
import type { World } from '../../core/world.ts';
import { snapshotsOnLine } from '../../history/replay.ts';
import type { Simulation } from '../../history/simulation.ts';
import { loadSnapshot, MOST_CELLS_LOADED_AT_ONCE } from '../../history/snapshots.ts';
import type { FrameRequest, Picture } from '../messages.ts';
import { pictureOf } from '../pictures.ts';

/** The last snapshot is kept loaded for this long. */
const KEPT_MS = 3000;

export interface Glimpse {
  readonly picture: Picture;
  readonly tick: number;
  /** Null where the picture is a stored one. */
  readonly world: World | null;
}

function storedPicture(png: Uint8Array, worldWidth: number): Picture {
  const { width: columns, height: rows, data, channels } = decode(png);
  const pixels = new Int32Array(columns * rows);
  for (let at = 0, byte = 0; at < pixels.length; at++, byte += channels)
    pixels[at] = 0xff000000 | (data[byte + 2] << 16) | (data[byte + 1] << 8) | data[byte];
  return { view: { left: 0, top: 0, columns, rows, stride: worldWidth / columns }, pixels, things: null };
}

export class Previewer {
  private loaded: { readonly id: number; readonly world: World } | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly simulation: Simulation) {}

  glimpse(tick: number, request: FrameRequest): Glimpse {
    const { history, position, world } = this.simulation;
    const distance = (moment: { readonly tick: number }): number => Math.abs(moment.tick - tick);
    const nearest = snapshotsOnLine(history, position.branch).reduce((a, b) => (distance(b) <= distance(a) ? b : a));
    if (distance(position) <= distance(nearest))
      return { picture: pictureOf(world, request), tick: position.tick, world };
    const { width, height } = history.setupOf(nearest);
    const png = width * height > MOST_CELLS_LOADED_AT_ONCE && history.thumbnail(nearest.id);
    if (png) return { picture: storedPicture(png, width), tick: nearest.tick, world: null };
    if (this.loaded?.id !== nearest.id) {
      this.forget();
      this.loaded = { id: nearest.id, world: loadSnapshot(history, nearest, 1) };
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.forget(), KEPT_MS);
    return { picture: pictureOf(this.loaded.world, request), tick: nearest.tick, world: this.loaded.world };
  }

  forget(): void {
    clearTimeout(this.timer);
    this.loaded?.world.dispose();
    this.loaded = null;
  }
}
