// What the workbench last had to say. The window's own notices lie behind it.

import { type Signal, signal } from '@preact/signals';
import type { Notice } from '../../../sim/host/messages.ts';
import { showOutcome } from '../../ui/outcome.ts';

export const outcome: Signal<Notice | null> = signal(null);

export const attempt = (work: () => Promise<unknown>): void => void showOutcome(outcome, work);
