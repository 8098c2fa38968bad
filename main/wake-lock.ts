import { powerSaveBlocker } from 'electron';

const locks = new Map<string, number>();

/** A running world or job keeps the computer awake, though not the screen. */
export function keepAwake(reason: 'world' | 'jobs', isNeeded: boolean): void {
  const lock = locks.get(reason);
  if (isNeeded && lock === undefined) locks.set(reason, powerSaveBlocker.start('prevent-app-suspension'));
  if (isNeeded || lock === undefined) return;
  powerSaveBlocker.stop(lock);
  locks.delete(reason);
}
