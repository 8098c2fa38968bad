// Estimates the size of a film by encoding a few of its frames.
import { snapshotsOnPath } from '../../history/replay.ts';
import { WorldFile } from '../../history/world-file.ts';
import { previewPng } from '../../pictures/png.ts';
import { joined } from '../../pictures/png-format.ts';
import { type FilmEstimate, isVideo, projectedBytes } from '../messages.ts';
import { FilmedReplay } from './filmed-replay.ts';
import { type FilmPlan, factsOf, isOneFile } from './plan.ts';
import { Sink } from './sink.ts';
import { fileWriter, picturesWriter } from './writers.ts';

const SAMPLES = 4;
const SAMPLE_FRAMES = 3;
// Replaying to a sample's tick can be slow. After these times, the tick reached so far is used instead.
const TO_FIRST_SAMPLE_MS = 2000;
const TO_NEXT_SAMPLE_MS = 250;
const TO_NEXT_FRAME_MS = 150;

interface Sample {
  readonly sizes: number[];
  readonly pictures: Uint8Array[];
}

function replayTowards(plan: FilmPlan, replay: FilmedReplay, tick: number, mostMs: number): void {
  const deadline = performance.now() + mostMs;
  while (replay.world.setup.tick < Math.min(tick, plan.to) && performance.now() < deadline) {
    replay.runTo(replay.world.setup.tick + 1);
  }
}

function takeSample(plan: FilmPlan, replay: FilmedReplay): Sample {
  const sink = new Sink();
  const run: Sample = { sizes: [], pictures: [] };
  const writer = isOneFile(plan)
    ? fileWriter(plan, replay.shot, sink)
    : picturesWriter(plan, (pieces) => {
        if (isVideo(plan.format)) sink.append(run.pictures[run.pictures.push(joined(pieces)) - 1]);
        else for (const piece of pieces) sink.append(piece);
      });
  for (let frame = 0; frame < Math.min(SAMPLE_FRAMES, plan.frames); frame++) {
    if (frame > 0) replayTowards(plan, replay, replay.world.setup.tick + plan.every, TO_NEXT_FRAME_MS);
    const before = sink.length;
    writer.add(replay.world, replay.shot);
    run.sizes.push(sink.length - before);
  }
  return run;
}

export function estimateFilm(plan: FilmPlan): FilmEstimate {
  const stored = WorldFile.read(plan.source, (file) => snapshotsOnPath(file, plan.branch).map(({ tick }) => tick));
  const count = Math.max(1, Math.min(SAMPLES, Math.floor(plan.frames / SAMPLE_FRAMES)));
  // The middle of each equal part of the film.
  const starts = Array.from({ length: count }, (_, run) => {
    const frame = Math.max(0, Math.floor(((run + 0.5) * plan.frames - (count * SAMPLE_FRAMES) / 2) / count));
    return plan.from + frame * plan.every;
  });
  const storedBefore = (tick: number): number => stored.findLast((each) => each <= tick) ?? tick;
  const replay = new FilmedReplay(plan, storedBefore(starts[0]));
  try {
    const runs = starts.map((start, run) => {
      replay.skipTo(storedBefore(start));
      replayTowards(plan, replay, start, run === 0 ? TO_FIRST_SAMPLE_MS : TO_NEXT_SAMPLE_MS);
      return takeSample(plan, replay);
    });
    const bytes = projectedBytes(
      runs.map(({ sizes }) => sizes),
      plan.frames,
      1,
    );
    const samples = runs.map(({ pictures }) => pictures);
    return { ...factsOf(plan, replay.shot, bytes), preview: previewPng(replay.world, replay.shot), samples };
  } finally {
    replay.world.dispose();
  }
}
