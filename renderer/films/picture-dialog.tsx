import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Progress, Size } from '../../sim/host/messages.ts';
import { callSim } from '../connection.ts';
import { figure } from '../format.ts';
import { notify } from '../notices.ts';
import { remembered } from '../remembered.ts';
import { camera } from '../stage/camera.ts';
import { bitmapOf, pixelsOf } from '../ui/canvas.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Check } from '../ui/fields.tsx';
import { type FollowedJob, followJob, JobProgress } from '../ui/job.tsx';
import { Segments } from '../ui/segments.tsx';
import { chooseOrStay, PNG, toSave } from './choose-file.ts';
import { LookFields, lookOfStage, SUBJECTS, type Subject } from './fields.tsx';
import { Preview, type Previewing } from './preview.tsx';
import { captureStage } from './stage-capture.ts';
import { StillWorld, type WorldNow } from './still-world.tsx';

const carriesWorld = remembered<'yes' | 'no'>('pictureCarriesWorld', 'yes');

function Form({ kind, now }: WorldNow): JSX.Element {
  const [subject, setSubject] = useState<Subject>(camera.isFitted ? 'world' : 'view');
  const [look, setLook] = useState(() => lookOfStage(kind));
  const [progress, setProgress] = useState<Progress | null>(null);
  const job = useRef<FollowedJob<null> | null>(null);
  useEffect(() => () => job.current?.cancel(), []);
  const withWorld = carriesWorld.value === 'yes';

  const captionOf = ({ width, height }: Size): string =>
    `Tick ${figure(now.tick)} · ${figure(width)} × ${figure(height)} pixels`;

  const preview = async (): Promise<Previewing> => {
    if (subject === 'view') return captureStage(now).then((image) => ({ image, caption: captionOf(image) }));
    const picture = await callSim('previewPicture', { shot: look });
    return { image: await bitmapOf(picture.preview), caption: captionOf(picture) };
  };

  const run = async (): Promise<void> => {
    // The preview call refuses an oversized picture before a file name is asked for.
    if (subject === 'world') await callSim('previewPicture', { shot: look });
    const { ticket, name } = await chooseOrStay(toSave(PNG, `tick ${now.tick}`));
    const picture = subject === 'view' ? pixelsOf(await captureStage(now)) : look;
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
          <Segments<Subject> label="What to show" choices={SUBJECTS} value={subject} onChange={setSubject} />
          {subject === 'world' ? (
            <LookFields kind={kind} look={look} onChange={setLook} />
          ) : (
            <p class="help whole-row">The world as the window draws it. Zoom in first for a close-up.</p>
          )}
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
