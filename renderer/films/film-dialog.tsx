import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  type FilmEstimate,
  type FilmRequest,
  formatBytes,
  formatDuration,
  isVideo,
  TIMING_LABELS,
  type Timing,
  usualFps,
} from '../../sim/export/messages.ts';
import type { ShotRequest } from '../../sim/pictures/messages.ts';
import { callSim } from '../connection.ts';
import { counted, figure } from '../format.ts';
import { remembered } from '../remembered.ts';
import { bitmapOf } from '../ui/canvas.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Check, TextField } from '../ui/fields.tsx';
import { followJob } from '../ui/job.tsx';
import { Segments } from '../ui/segments.tsx';
import { chooseOrStay, toSave } from './choose-file.ts';
import { CaptionField, LookFields, useShotChoice } from './fields.tsx';
import { startFilm } from './film-exports.ts';
import { Preview, type Previewing } from './preview.tsx';
import { cellsInView } from './stage-capture.ts';
import { StillWorld, type WorldNow } from './still-world.tsx';
import { videoBytes } from './video.ts';

type Format = 'gif' | 'mp4' | 'webm' | 'avi' | 'frames';
type Stretch = 'latest' | 'all';

const FORMATS: readonly (readonly [Format, string])[] = [
  ['gif', 'GIF'],
  ['mp4', 'MP4'],
  ['webm', 'WebM'],
  ['avi', 'AVI'],
  ['frames', 'PNG frames'],
];

const FORMAT_HELP: Readonly<Record<Format, string>> = {
  gif: 'Loops, and plays anywhere. Each frame has up to 255 new colours.',
  mp4: 'A video for phones, slides and chat. Its colours are sharpest at an even cell size.',
  webm: 'A video for the web and for players. Its colours are sharpest at an even cell size.',
  avi: 'Keeps every pixel exactly, for editing.',
  frames: 'Numbered pictures, in a new folder within the one that you choose.',
};

const USUAL_FRAMES = 200;
const ESTIMATE_DELAY_MS = 250;

const STRETCHES: readonly (readonly [Stretch, string])[] = [
  ['latest', `Last ${USUAL_FRAMES} ticks`],
  ['all', 'The whole run'],
];

const lastFormat = remembered<Format>('filmFormat', 'gif');

/** The ticks that lead up to the present one, from a followed creature's birth at the earliest, or the whole run sped up. */
function timingOf(stretch: Stretch, { kind, world: { firstTick }, now }: WorldNow, look: ShotRequest): Timing {
  const { tick, lastTick, selection } = now;
  const fps = usualFps(kind, look);
  if (stretch === 'all') {
    return {
      from: firstTick,
      to: lastTick,
      every: Math.max(1, Math.floor((lastTick - firstTick) / USUAL_FRAMES)),
      fps,
    };
  }
  const from = Math.max(firstTick, tick - USUAL_FRAMES + 1, (look.around && selection?.born) ?? 0);
  return { from, to: Math.min(lastTick, from + USUAL_FRAMES - 1), every: 1, fps };
}

function Caption({ width, height, frames, fps, bytes }: FilmEstimate): JSX.Element {
  return (
    <>
      <b>About {formatBytes(bytes)}</b> · {counted(frames, 'frame')} of {figure(width)} × {figure(height)} ·{' '}
      {formatDuration(frames / fps)}
    </>
  );
}

async function estimated(film: FilmRequest, signal: AbortSignal): Promise<Previewing> {
  const job = followJob(callSim('estimateFilm', { film }), () => undefined);
  signal.addEventListener('abort', job.cancel);
  const estimate = await job.done;
  if (!estimate) throw new Error('The estimate was cancelled.');
  const bytes = isVideo(film.format) ? await videoBytes(film.format, estimate, signal) : estimate.bytes;
  return { image: await bitmapOf(estimate.preview), caption: <Caption {...estimate} bytes={bytes} /> };
}

function Form(present: WorldNow): JSX.Element {
  const { kind, world, now } = present;
  const [format, label] = FORMATS.find(([name]) => name === lastFormat.value) ?? FORMATS[0];
  const { subject, look, subjectField, setLook } = useShotChoice(present);
  const [stretch, setStretch] = useState<Stretch>('latest');
  const [typed, setTyped] = useState<Partial<Timing<string>>>({});
  const [isRaw, setRaw] = useState(false);
  const [withWorld, setWithWorld] = useState(false);

  const usual = timingOf(stretch, present, look);
  const textOf = (field: keyof Timing): string => typed[field] ?? String(usual[field]);
  const film: FilmRequest = {
    ...look,
    ...(subject === 'view' && cellsInView(now)),
    format: format === 'avi' && isRaw ? 'rawAvi' : format,
    withWorld,
    from: textOf('from'),
    to: textOf('to'),
    every: textOf('every'),
    fps: format === 'frames' ? undefined : textOf('fps'),
  };

  const run = async (): Promise<void> => {
    const { from, to } = await callSim('checkFilm', { film });
    const type = { name: `${label} film`, extensions: [format] };
    const file = await chooseOrStay(
      format === 'frames' ? { to: 'pick a folder' } : toSave(type, `ticks ${from}-${to}`),
    );
    await startFilm(film, file);
  };

  const input = (field: keyof Timing, title: string): JSX.Element => (
    <TextField
      label={TIMING_LABELS[field]}
      hint={title}
      inputMode="numeric"
      value={textOf(field)}
      disabled={film[field] === undefined}
      onChange={(text) => setTyped({ ...typed, [field]: text })}
    />
  );
  const range = `Both ends are included. This run goes from ${figure(world.firstTick)} to ${figure(now.lastTick)}.`;

  return (
    <Dialog title="Export a film" wide action={{ text: 'Export…', run }}>
      <div class="export">
        <div class="choices">
          <Preview of={film} delayMs={ESTIMATE_DELAY_MS} make={(signal) => estimated(film, signal)} />
          <Segments
            label="Format"
            choices={FORMATS}
            value={format}
            onChange={(name) => {
              lastFormat.value = name;
            }}
          />
          <div class="format whole-row">
            <p class="help">{FORMAT_HELP[format]}</p>
            {format === 'avi' && (
              <Check
                label="Uncompressed"
                help="Far larger, but every player reads it."
                checked={isRaw}
                onChange={setRaw}
              />
            )}
            {format === 'frames' && (
              <Check
                label="Put the world in each frame"
                help="Any of them can then be opened, to carry on from its tick."
                checked={withWorld}
                onChange={setWithWorld}
              />
            )}
          </div>
        </div>
        <div class="choices">
          {subjectField}
          <LookFields kind={kind} look={look} onChange={setLook} />
          <CaptionField />
          <hr class="whole-row" />
          <Segments
            label="The stretch of history"
            choices={STRETCHES}
            value={(typed.from ?? typed.to) === undefined ? stretch : undefined}
            onChange={(name) => {
              setStretch(name ?? stretch);
              setTyped({ fps: typed.fps });
            }}
          />
          {input('from', range)}
          {input('to', range)}
          {input('every', 'More ticks to a frame make a faster, shorter film')}
          {input('fps', 'How fast the film plays')}
        </div>
      </div>
    </Dialog>
  );
}

export const FilmDialog = (): JSX.Element => <StillWorld Form={Form} />;
