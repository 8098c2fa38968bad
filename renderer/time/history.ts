// The open world's branches, snapshots and diary, as the sim process last gave them.
import { computed, effect, type Signal, signal } from '@preact/signals';
import type { History } from '../../sim/host/time/messages.ts';
import { ask } from '../connection.ts';
import { info, status } from '../state.ts';
import { oneAtATime } from '../ui/one-at-a-time.ts';

export const history: Signal<(History & { readonly diaryVersion: number }) | null> = signal(null);

export const useHistory = (): History | null => history.value;

const version = computed(() => status.value?.historyVersion);

/** One question at a time, since each answer builds on the diary of the last. */
const refresh = oneAtATime(async () => {
  const known = history.peek();
  const reply = await ask('history', { diaryVersion: known?.diaryVersion });
  if (reply) history.value = { ...reply, diary: (known?.diary ?? []).slice(0, reply.diaryKept).concat(reply.diary) };
});

info.subscribe(() => {
  history.value = null;
});

effect(() => {
  if (info.value && version.value !== undefined) void refresh();
});
