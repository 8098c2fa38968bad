// The workbench's latest message. The dialog covers the window's own notices.

import { type Signal, signal } from '@preact/signals';
import type { Notice } from '../../../sim/host/messages.ts';
import { showOutcome } from '../../ui/outcome.ts';

export const outcome: Signal<Notice | null> = signal(null);

export const attempt = (work: () => Promise<unknown>): void => void showOutcome(outcome, work);
