// What is being typed must reach the sim before the world is saved, copied or left.
import { useEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from './format.ts';
import { notify } from './notices.ts';

export const TEXT_FIELDS = 'input[type=text], input:not([type]), textarea, [contenteditable]';

/** Typed values that the sim has not answered yet. */
const pending = new Set<Promise<unknown>>();
/** The cause, for each field that still shows a refused value. */
const refusals = new Map<object, string>();

const describeRefusal = (cause: string): string => `What you typed was left out. ${capitalised(cause)}`;

/** Makes `commitTyping` wait for the work that takes in a typed value. */
export function trackEntry<T>(work: Promise<T>): Promise<T> {
  pending.add(work);
  return work.finally(() => pending.delete(work));
}

/** Hands over what is being typed. Resolves once the sim has answered, to a sentence on each value that it refused. */
export async function commitTyping(): Promise<string[]> {
  const field = document.activeElement;
  // Leaving a field also ends an input method's composition, and fires `change` only if the text is new.
  if (field instanceof HTMLElement && field.matches(TEXT_FIELDS)) {
    field.blur();
    field.focus({ preventScroll: true });
  }
  document.querySelector<HTMLFormElement>('form[data-has-typing]')?.requestSubmit();
  const results = await Promise.allSettled(pending);
  const causes = results.flatMap((result) => (result.status === 'rejected' ? [(result.reason as Error).message] : []));
  return [...refusals.values(), ...causes].map(describeRefusal);
}

/** For the main process, which goes on to save, export, open or quit. */
export async function commitAndReport(): Promise<string[]> {
  const sentences = await commitTyping();
  for (const text of sentences) notify({ tone: 'error', text });
  return sentences;
}

interface Entry {
  /** Why the last value was refused. */
  readonly failure: string | null;
  submit(work: Promise<unknown>): void;
  clearFailure(): void;
}

/** For a field that shows a refusal in place. Where the field goes away with its refusal, a notice gives the cause. */
export function useEntry(): Entry {
  const [failure, setFailure] = useState<string | null>(null);
  const field = useRef({ isGone: false }).current;
  const settle = (cause: string | null): void => {
    refusals.delete(field);
    if (!field.isGone) setFailure(cause);
    if (cause === null) return;
    if (field.isGone) notify({ tone: 'error', text: describeRefusal(cause) });
    else refusals.set(field, cause);
  };
  useEffect(
    () => () => {
      field.isGone = true;
      settle(refusals.get(field) ?? null);
    },
    [],
  );
  return {
    failure,
    submit: (work) =>
      void trackEntry(
        work.then(
          () => settle(null),
          ({ message }: Error) => settle(message),
        ),
      ),
    clearFailure: () => settle(null),
  };
}
