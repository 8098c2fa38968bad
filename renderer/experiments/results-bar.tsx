// Above the results: which experiment is shown, and what can be done with it. Below them: how far it has come.
import { FolderOpen, FolderOutput, Play, Square, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { type ExperimentsState, formatDuration } from '../../sim/host/experiments/messages.ts';
import { call } from '../connection.ts';
import { counted, figure } from '../format.ts';
import { addRemoval } from '../removals.ts';
import { Button } from '../ui/buttons.tsx';
import { type Options, Select } from '../ui/fields.tsx';
import { followJob } from '../ui/job.tsx';
import { closeDialog } from '../ui/modal.tsx';
import { RemoveButton } from '../ui/remove-button.tsx';
import { attempt, message } from './experiments-state.ts';
import { pin } from './form-state.ts';

async function openResults(): Promise<void> {
  const folder = await window.desktop.choose({ to: 'pick a folder' });
  if (folder) pin(await call('openExperiment', { ticket: folder.ticket }));
}

async function exportResults(): Promise<unknown> {
  const folder = await window.desktop.choose({ to: 'pick a folder' });
  if (!folder) return null;
  message.value = { tone: 'info', text: 'Exporting…' };
  const name = await followJob(call('exportExperiment', { ticket: folder.ticket }), () => undefined).done;
  return name && `The tables and the plan are in “${name}”, in ${folder.name}.`;
}

async function restoreResults(name: string): Promise<string> {
  await call('restoreExperiment', { name });
  return `“${name}” is back.`;
}

async function deleteResults(name: string): Promise<void> {
  await call('deleteExperiment', { name });
  addRemoval({ dialog: 'experiment', text: `Deleted “${name}”.`, undo: () => attempt(() => restoreResults(name)) });
}

export function ResultsBar({ state: { kept, shown, progress } }: { readonly state: ExperimentsState }): JSX.Element {
  const isRunning = progress !== null;
  const options: Options = [
    ...(shown?.isKept ? [] : [['', shown?.name ?? 'Earlier experiments'] as const]),
    ...kept.map((name) => [name, name] as const),
  ];
  return (
    <div class="top-bar">
      <Select
        label="Experiment shown"
        isBare
        value={shown?.isKept ? shown.name : ''}
        options={options}
        disabled={isRunning || kept.length === 0}
        onChange={(name) => name && attempt(async () => pin(await call('openExperiment', { name })))}
      />
      {shown?.isKept && !isRunning && (
        <RemoveButton hint="Delete these results" onRemove={() => attempt(() => deleteResults(shown.name))} />
      )}
      <Button
        icon={FolderOpen}
        text="Open results"
        hint="A folder that vivarium sweep or Export has written"
        disabled={isRunning}
        onClick={() => attempt(openResults)}
      />
      <Button
        icon={FolderOutput}
        text="Export"
        hint="The tables and the plan, as the command line writes them"
        disabled={!shown}
        onClick={() => attempt(exportResults)}
      />
      <Button icon={X} hint="Close (Escape). An experiment goes on in the background." onClick={closeDialog} />
    </div>
  );
}

function statusText({ shown, progress }: ExperimentsState): string {
  if (progress?.runs === 0) return 'Checking the plan…';
  if (!shown) return '';
  const parts = [`${figure(shown.finished)} of ${counted(shown.runs, 'run')}`];
  if (shown.failed > 0) parts.push(`${figure(shown.failed)} failed`);
  if (progress?.secondsLeft) parts.push(`${formatDuration(progress.secondsLeft)} left`);
  return parts.join(' · ');
}

export function ProgressBar({ state }: { readonly state: ExperimentsState }): JSX.Element {
  const { shown, progress, failure } = state;
  const notice = message.value ?? (failure === null ? null : { tone: 'error', text: failure });
  return (
    <div class="job bottom-bar">
      <span class="standing">{statusText(state)}</span>
      {progress && <progress value={progress.share} aria-label="Progress of the experiment" />}
      <p class={notice?.tone === 'error' ? 'failure' : 'help'} role="alert">
        {notice?.text}
      </p>
      {progress && (
        <Button icon={Square} text="Stop" look="outlined" onClick={() => attempt(() => call('stopExperiment', null))} />
      )}
      {!progress && shown && shown.finished < shown.runs && (
        <Button
          icon={Play}
          text="Go on"
          look="outlined"
          onClick={() => attempt(() => call('runExperiment', { form: null }))}
        />
      )}
    </div>
  );
}
