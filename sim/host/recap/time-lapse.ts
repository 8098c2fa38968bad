// The frames of a time-lapse, from the stored snapshots. Where those are far apart, a short replay fills in.
import { ALL_EDITS } from '../../history/branch-path.ts';
import { type Replay, snapshotsOnPath, startReplay } from '../../history/replay.ts';
import { MOST_CELLS_LOADED_AT_ONCE } from '../../history/snapshots.ts';
import { WorldFile } from '../../history/world-file.ts';
import { previewPng } from '../../pictures/png.ts';
import { planPicture, shrunk } from '../../pictures/shot.ts';
import type { LapseFrame } from './messages.ts';

const FRAME_SIDE = 480;
const MOST_REPLAY_MS_PER_FRAME = 100;

export interface LapsePlan {
  readonly source: string;
  readonly branch: number;
  /** In order. */
  readonly ticks: readonly number[];
  /** A frame that is this many ticks early needs no replay. */
  readonly slack: number;
  readonly colouring?: string;
}

/** The file is open only while a snapshot is read, so that the run that writes to it is never kept waiting. */
export function timeLapseOf({ source, branch, ticks, slack, colouring }: LapsePlan): LapseFrame[] {
  const { snapshots, settings } = WorldFile.read(source, (file) => ({
    snapshots: snapshotsOnPath(file, branch),
    settings: file.settings,
  }));
  const isLarge = settings.width * settings.height > MOST_CELLS_LOADED_AT_ONCE;
  let replay: Replay | undefined;
  const frameNear = (tick: number): LapseFrame => {
    const target = { branch, tick, edits: ALL_EDITS };
    const stored = snapshots.findLast((snapshot) => snapshot.tick <= tick) ?? snapshots[0];
    const png = isLarge && WorldFile.read(source, (file) => file.thumbnail(stored.id));
    if (png) return { tick: stored.tick, png };
    if (!replay || replay.world.setup.tick < stored.tick) {
      replay?.world.dispose();
      replay = WorldFile.read(source, (file) => startReplay(file, target, 1, () => undefined));
    }
    const { world } = replay;
    const end = performance.now() + MOST_REPLAY_MS_PER_FRAME;
    if (tick - world.setup.tick > slack) for (const _ of replay.stepsTo(target)) if (performance.now() > end) break;
    const shot = shrunk(planPicture(world, { colouring, scale: 1 }), FRAME_SIDE);
    return { tick: world.setup.tick, png: previewPng(world, shot) };
  };
  const frames = ticks.map(frameNear);
  replay?.world.dispose();
  return frames;
}
