// The tour. It waits for the user to do each step, and never does one for them.

import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isTaken } from '../commands.ts';
import { SecondWorldLink } from '../shell/world-menu.tsx';
import { kind, panel, status, tourStep } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { stepsFor, type TourStep } from './tour-steps.ts';

/** How long the panel is given to render before a step's target is marked. */
const MARKING_MS = 50;

interface CardProps {
  readonly steps: readonly TourStep[];
  readonly index: number;
  readonly isByKeys: boolean;
}

const focusOn = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();

/** For a keyboard user, the focus moves to each step's control, and back to Next once the step is done. */
function Card({ steps, index, isByKeys }: CardProps): JSX.Element {
  const { title, text, target, byKeys, begin, outcome } = steps[index];
  const keys = isByKeys ? byKeys : undefined;
  const before = useRef(status.peek());
  const done = useRef<string | false>(false);
  const now = status.value;
  before.current ??= now;
  done.current ||= (now && before.current && outcome?.(now, before.current)) ?? false;
  useEffect(() => begin?.(), []);
  useEffect(() => {
    if (done.current && !keys) return;
    if (done.current || !keys) return focusOn('.tour footer > :last-child');
    const timer = setTimeout(() => focusOn(keys.control), 2 * MARKING_MS);
    return () => clearTimeout(timer);
  }, [done.current]);
  useSignalEffect(() => {
    // The panel is drawn anew with each change of tab.
    panel.value;
    const timer = setTimeout(() => {
      const element = target ? document.querySelector(target) : null;
      element?.classList.add('toured');
      element?.scrollIntoView({ block: 'center' });
    }, MARKING_MS);
    return () => {
      clearTimeout(timer);
      document.querySelector('.toured')?.classList.remove('toured');
    };
  });
  useEffect(() => {
    const skip = (event: KeyboardEvent): void => {
      // Escape stops following first.
      if (event.key === 'Escape' && !isTaken(event) && !status.peek()?.selection) tourStep.value = 'done';
    };
    window.addEventListener('keydown', skip);
    return () => window.removeEventListener('keydown', skip);
  }, []);
  const isLast = index === steps.length - 1;
  const goTo = (step: string) => (): void => {
    tourStep.value = step;
  };
  return (
    <>
      <h2>{title}</h2>
      <p aria-live="polite">{done.current || [text, keys?.text].join(' ')}</p>
      {index === 0 && <SecondWorldLink />}
      <footer>
        <span class="help">
          {index + 1} of {steps.length}
        </span>
        {!isLast && <Button text="Skip the tour" hint="Escape" onClick={goTo('done')} />}
        <Button
          text={isLast ? 'Done' : 'Next'}
          look={done.current || !outcome ? 'primary' : 'outlined'}
          onClick={goTo(isLast ? 'done' : String(index + 1))}
        />
      </footer>
    </>
  );
}

export function Tour(): JSX.Element | null {
  const index = Number(tourStep.value);
  const isByKeys = useRef(false);
  const noteClick = ({ detail: presses }: MouseEvent): void => {
    isByKeys.current = presses === 0;
  };
  const steps = kind.value ? stepsFor(kind.value) : [];
  if (!steps[index]) return null;
  return (
    <section class="tour floating" aria-label="Tour" onClickCapture={noteClick}>
      <Card key={`${kind.value?.name} ${index}`} steps={steps} index={index} isByKeys={isByKeys.current} />
    </section>
  );
}
