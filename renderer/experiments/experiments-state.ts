// The state of the experiments. It is polled while one runs, even with the view closed.

import { type Signal, signal } from '@preact/signals';
import type { ExperimentsState } from '../../sim/host/experiments/messages.ts';
import type { Notice } from '../../sim/host/messages.ts';
import { call } from '../connection.ts';
import { counted } from '../format.ts';
import { notify } from '../notices.ts';
import { dialog } from '../state.ts';
import { showOutcome } from '../ui/outcome.ts';

const POLL_MS = 300;

export const experiments: Signal<ExperimentsState | null> = signal(null);
/** The outcome of the last thing that was asked for in the view. */
export const message: Signal<Notice | null> = signal(null);

let timer = 0;

function announceEnd({ failure, shown }: ExperimentsState): void {
  if (failure !== null) notify({ tone: 'error', text: `The experiment ended early. ${failure}` });
  else if (shown?.waiting === 0) {
    notify({ tone: 'info', text: `The experiment has finished ${counted(shown.finished, 'run')}.` });
  }
}

export async function refreshExperiments(): Promise<void> {
  // A crash of the sim process is reported elsewhere. The new one is asked once it has opened a world.
  const state = await call('experiments', null).catch(() => null);
  if (state && experiments.value?.progress && !state.progress && dialog.value !== 'experiment') announceEnd(state);
  experiments.value = state;
  clearTimeout(timer);
  if (state?.progress) timer = window.setTimeout(refreshExperiments, POLL_MS);
}

export async function attempt(action: () => Promise<unknown>): Promise<void> {
  await showOutcome(message, action);
  await refreshExperiments();
}
