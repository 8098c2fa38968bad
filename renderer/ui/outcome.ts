import type { Signal } from '@preact/signals';
import type { Notice } from '../../sim/host/messages.ts';
import { capitalised } from '../format.ts';

/** For a view that covers the window's own notices: shows the sentence that `work` ends with, if any, or why it failed. */
export async function showOutcome(place: Signal<Notice | null>, work: () => Promise<unknown>): Promise<void> {
  place.value = null;
  try {
    const text = await work();
    if (typeof text === 'string') place.value = { tone: 'info', text };
  } catch (error) {
    place.value = { tone: 'error', text: capitalised((error as Error).message) };
  }
}
