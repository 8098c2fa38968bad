// The calls that export pictures, films and charts.

import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { writeCsv } from '../../export/csv.ts';
import { estimateInWorker, exportFilm } from '../../export/films/export-film.ts';
import { type FilmPlan, planFilm } from '../../export/films/plan.ts';
import {
  FILM_FORMATS,
  type FilmFacts,
  type FilmProgress,
  type FilmRequest,
  isVideo,
  TIMING_LABELS,
} from '../../export/messages.ts';
import { freePath, writePieces } from '../../files/replace.ts';
import { LARGEST_SCALE } from '../../pictures/messages.ts';
import { previewPng } from '../../pictures/png.ts';
import { pngPieces } from '../../pictures/png-format.ts';
import { framingOf, PICTURE, planPicture } from '../../pictures/shot.ts';
import { type CallSet, type Handlers, natural, palette, positive, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { FilmCalls } from './messages.ts';
import { pixelsOf, writePicture } from './picture-job.ts';
import { VideoRelay } from './video-relay.ts';

const ticket = natural;
const job = natural;
const bytes = z.instanceof(Uint8Array);
const point = z.object({ x: z.int(), y: z.int() });
const shot = z.partial(
  z.strictObject({
    colouring: z.string(),
    style: z.string(),
    palette,
    scale: z.number().check(z.gte(1 / PICTURE.longestSide), z.lte(LARGEST_SCALE)),
    area: z.object({ x: natural, y: natural, width: positive, height: positive }),
    origin: point,
    around: z.object({ width: positive, height: positive }),
    caption: z.boolean(),
  }),
);
const typed = z.optional(z.string());
const film = z.extend(shot, {
  format: z.enum(FILM_FORMATS),
  withWorld: z.boolean(),
  from: typed,
  to: typed,
  every: typed,
  fps: typed,
});
const pixels = z
  .object({ width: positive, height: positive, rgba: bytes })
  .check(z.refine(({ width, height, rgba }) => rgba.length === 4 * width * height));
const table = z.object({
  header: z.array(z.string()),
  rows: z.array(z.array(z.union([z.string(), z.number()]))),
});

const shapes: CallSet<FilmCalls>['shapes'] = {
  previewPicture: z.object({ sim, shot }),
  exportPicture: z.object({ sim, ticket, picture: z.union([pixels, shot]), withWorld: z.boolean() }),
  exportChartPicture: z.object({ ticket, picture: pixels }),
  exportChartTable: z.object({ ticket, table }),
  checkFilm: z.object({ sim, film }),
  estimateFilm: z.object({ sim, film }),
  exportFilm: z.object({ sim, ticket, film }),
  nextVideoFrame: z.object({ job }),
  writeVideo: z.object({ job, position: z.int().check(z.gte(0)), bytes }),
  endVideo: z.object({ job }),
};

/** The videos that are under way, by job. */
const relays = new Map<number, VideoRelay>();

function handlers(host: Host): Handlers<FilmCalls> {
  const planned = (sim: number, request: FilmRequest): FilmPlan => {
    const simulation = host.committed(sim);
    const follow = request.around && simulation.world.follower?.sighting();
    if (follow === null) throw new InputError('No creature is being followed.');
    const order = { ...request, follow };
    return planFilm(simulation.history, simulation.position.branch, order, TIMING_LABELS, { spareCores: 1 });
  };
  return {
    previewPicture: ({ sim, shot: request }) => {
      const { world } = host.session(sim).simulation;
      const picture = planPicture(world, request);
      return { ...framingOf(picture), preview: previewPng(world, picture) };
    },
    exportPicture: ({ sim, ticket, ...request }) =>
      host.order.settled(sim, () =>
        host.jobs.start((context) =>
          writePicture(() => host.session(sim).simulation, host.pathOf(ticket), request, context),
        ),
      ),
    exportChartPicture: ({ ticket, picture }) =>
      writePieces(host.pathOf(ticket), pngPieces(picture, [pixelsOf(picture)])),
    exportChartTable: ({ ticket, table }) => void writeCsv(host.pathOf(ticket), table.header, table.rows),
    checkFilm: ({ sim, film }) => {
      const { from, to } = planned(sim, film);
      return { from, to };
    },
    estimateFilm: ({ sim, film }) => {
      const plan = planned(sim, film);
      return host.jobs.start(({ signal }) => estimateInWorker(plan, signal));
    },
    exportFilm: ({ sim, ticket, film }) => {
      const plan = planned(sim, film);
      const chosen = host.pathOf(ticket);
      const path = film.format === 'frames' ? freePath(join(chosen, `Frames ${plan.from}-${plan.to}`)) : chosen;
      const relay = isVideo(film.format) ? new VideoRelay() : null;
      const traits = {
        loss: `The film ${basename(path)} is not finished, and will not be written.`,
        needsPage: relay !== null,
      };
      const started = host.jobs.start<FilmFacts, FilmProgress>(async ({ signal, report }) => {
        const options = { signal, onProgress: (interim: FilmProgress) => report({ share: interim.share, interim }) };
        try {
          return await (relay ? relay.export(plan, path, options) : exportFilm(plan, path, options));
        } finally {
          relays.delete(started.job);
        }
      }, traits);
      if (relay) relays.set(started.job, relay);
      return { ...started, name: basename(path), frames: plan.frames, fps: plan.fps };
    },
    // Once the job has ended these do nothing, and the page learns why from the job.
    nextVideoFrame: ({ job }) => relays.get(job)?.nextFrame() ?? null,
    writeVideo: ({ job, position, bytes }) => relays.get(job)?.write(position, bytes),
    endVideo: ({ job }) => relays.get(job)?.end(),
  };
}

export const filmCalls: CallSet<FilmCalls> = { shapes, handlers };
