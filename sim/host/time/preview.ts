// A quick preview of a tick while the timeline is dragged: the picture of the nearest snapshot.
import { decode } from 'fast-png';
import type { World } from '../../core/world.ts';
import { snapshotsOnPath } from '../../history/replay.ts';
import type { Simulation } from '../../history/simulation.ts';
import { loadSnapshot, MOST_CELLS_LOADED_AT_ONCE } from '../../history/snapshots.ts';
import type { Snapshot } from '../../history/world-file.ts';
import type { FrameRequest, Picture } from '../messages.ts';
import { pictureOf } from '../pictures.ts';
import { extentOf, type FrameSource } from './comparison.ts';

/** The last snapshots are kept loaded for this long. */
const KEPT_MS = 3000;

export const frameSourceOf = (world: World): FrameSource => ({
  tick: world.setup.tick,
  extent: extentOf(world),
  pictureFor: (request: FrameRequest): Picture => pictureOf(world, request),
});

function storedPicture(png: Uint8Array, worldWidth: number): Picture {
  const { width: columns, height: rows, data, channels } = decode(png);
  const pixels = new Int32Array(columns * rows);
  for (let at = 0, byte = 0; at < pixels.length; at++, byte += channels)
    pixels[at] = 0xff000000 | (data[byte + 2] << 16) | (data[byte + 1] << 8) | data[byte];
  return { view: { left: 0, top: 0, columns, rows, stride: worldWidth / columns }, pixels, things: null };
}

export class Previewer {
  /** By snapshot. */
  private readonly loaded = new Map<number, World>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly simulation: Simulation) {}

  /** One for the current branch, and then one for the compared branch, if any. */
  sourcesNear(tick: number): FrameSource[] {
    const { history, position, playhead } = this.simulation;
    const distance = (moment: { readonly tick: number }): number => Math.abs(moment.tick - tick);
    const sides = playhead.all.map(({ branch, world }) => ({
      world,
      nearest: snapshotsOnPath(history, branch).reduce((a, b) => (distance(b) <= distance(a) ? b : a)),
    }));
    this.forget(sides.map(({ nearest }) => nearest.id));
    this.timer = setTimeout(() => this.forget(), KEPT_MS);
    return sides.map(({ world, nearest }) =>
      distance(position) <= distance(nearest) ? frameSourceOf(world) : this.snapshotSource(nearest, world),
    );
  }

  private snapshotSource(snapshot: Snapshot, present: World): FrameSource {
    const { history } = this.simulation;
    const { width, height } = history.setupOf(snapshot);
    const png = width * height > MOST_CELLS_LOADED_AT_ONCE && history.thumbnail(snapshot.id);
    const extent = { ...extentOf(present), width, height };
    if (png) return { tick: snapshot.tick, extent, pictureFor: (): Picture => storedPicture(png, width) };
    const world = this.loaded.get(snapshot.id) ?? loadSnapshot(history, snapshot, 1);
    this.loaded.set(snapshot.id, world);
    return frameSourceOf(world);
  }

  forget(except: readonly number[] = []): void {
    clearTimeout(this.timer);
    for (const [id, world] of this.loaded) {
      if (except.includes(id)) continue;
      world.dispose();
      this.loaded.delete(id);
    }
  }
}
