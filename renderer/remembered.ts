// Signals that are kept from one start to the next.
import { type Signal, signal } from '@preact/signals';

/** With `known`, any other stored value is ignored. */
export function remembered<T extends string>(key: string, initial: T, known?: readonly T[]): Signal<T> {
  const stored = localStorage.getItem(key) as T | null;
  const value = signal(stored !== null && (known?.includes(stored) ?? true) ? stored : initial);
  value.subscribe((next) => localStorage.setItem(key, next));
  return value;
}

function parsed(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** `validate` keeps what is still of use, since this runs before the window can show anything. */
export function rememberedJson<T>(key: string, validate: (found: unknown) => T): Signal<T> {
  const value = signal<T>(validate(parsed(key)));
  value.subscribe((next) => localStorage.setItem(key, JSON.stringify(next)));
  return value;
}
