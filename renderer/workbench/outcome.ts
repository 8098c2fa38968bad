// What the workbench last had to say. The window's own notices lie behind it.
import { type Signal, signal } from '@preact/signals';
import type { Notice } from '../../sim/host/messages.ts';

export const outcome: Signal<Notice | null> = signal(null);

/** Shows the sentence that `work` ends with, or why it failed. */
export function attempt(work: () => Promise<string | undefined>): void {
  outcome.value = null;
  work().then(
    (text) => {
      if (text) outcome.value = { tone: 'info', text };
    },
    ({ message }: Error) => {
      outcome.value = { tone: 'error', text: message };
    },
  );
}
