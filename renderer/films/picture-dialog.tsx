import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Progress, Size, Status } from '../../sim/host/messages.ts';
import { drawCaption, type ShotRequest } from '../../sim/pictures/messages.ts';
import { callSim } from '../connection.ts';
import { figure } from '../format.ts';
import { notify } from '../notices.ts';
import { remembered } from '../remembered.ts';
import { bitmapOf, pixelsOf } from '../ui/canvas.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Check } from '../ui/fields.tsx';
import { type FollowedJob, followJob, JobProgress } from '../ui/job.tsx';
import { chooseOrStay, PNG, toSave } from './choose-file.ts';
import { CaptionField, LookFields, useShotChoice } from './fields.tsx';
import { Preview, type Previewing } from './preview.tsx';
import { captureStage } from './stage-capture.ts';
import { StillWorld, type WorldNow } from './still-world.tsx';

const carriesWorld = remembered<'yes' | 'no'>('pictureCarriesWorld', 'yes');

/** The stage's own pixels. */
async function captured(now: Status, { caption }: ShotRequest): Promise<HTMLCanvasElement> {
  const canvas = await captureStage(now);
  const pen = canvas.getContext('2d');
  if (!caption || !pen) return canvas;
  const { width, height } = canvas;
  const image = pen.getImageData(0, 0, width, height);
  drawCaption({ x: 0, y: 0, width, height, pixels: new Int32Array(image.data.buffer) }, canvas, now.tick);
  pen.putImageData(image, 0, 0);
  return canvas;
}

function Form(present: WorldNow): JSX.Element {
  const { kind, now } = present;
  const { subject, look, subjectField, setLook } = useShotChoice(present);
  const [progress, setProgress] = useState<Progress | null>(null);
  const job = useRef<FollowedJob<null> | null>(null);
  useEffect(() => () => job.current?.cancel(), []);
  const withWorld = carriesWorld.value === 'yes';

  const captionOf = ({ width, height }: Size): string =>
    `Tick ${figure(now.tick)} · ${figure(width)} × ${figure(height)} pixels`;

  const preview = async (): Promise<Previewing> => {
    if (subject === 'view') return captured(now, look).then((image) => ({ image, caption: captionOf(image) }));
    const picture = await callSim('previewPicture', { shot: look });
    return { image: await bitmapOf(picture.preview), caption: captionOf(picture) };
  };

  const run = async (): Promise<void> => {
    // The preview call refuses an oversized picture before a file name is asked for.
    if (subject !== 'view') await callSim('previewPicture', { shot: look });
    const { ticket, name } = await chooseOrStay(toSave(PNG, `tick ${now.tick}`));
    const picture = subject === 'view' ? pixelsOf(await captured(now, look)) : look;
    job.current = followJob(callSim('exportPicture', { ticket, picture, withWorld }), setProgress);
    const result = await job.current.done.finally(() => setProgress(null));
    if (result === undefined) throw new Error('Cancelled. Nothing was written.');
    notify({ tone: 'info', text: `Exported ${name}.` });
  };

  return (
    <Dialog title="Export a picture" wide action={{ text: 'Export…', run }}>
      <div class="export">
        <Preview of={[subject, look, now.tick]} delayMs={0} make={preview} />
        <div class="choices">
          {subjectField}
          {subject !== 'view' ? (
            <LookFields kind={kind} look={look} onChange={setLook} />
          ) : (
            <p class="help whole-row">The world as the window draws it. Zoom in first for a close-up.</p>
          )}
          <CaptionField />
          <Check
            label="Put the world in the picture"
            help="Whoever drops it on Vivarium carries on from this very tick."
            checked={withWorld}
            onChange={(checked) => {
              carriesWorld.value = checked ? 'yes' : 'no';
            }}
          />
          {progress && <JobProgress {...progress} onCancel={() => job.current?.cancel()} />}
        </div>
      </div>
    </Dialog>
  );
}

export const PictureDialog = (): JSX.Element => <StillWorld Form={Form} />;
