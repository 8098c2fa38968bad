// A first look, which waits for the user to do each thing, and never does it for them.
import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Status } from '../../sim/host/messages.ts';
import { ask } from '../connection.ts';
import { kind, panel, status, tourStep } from '../state.ts';
import { Button } from '../ui/buttons.tsx';

interface Step {
  readonly title: string;
  readonly text: string;
  /** A selector for what it is about. */
  readonly target?: string;
  begin?(): void;
  /** What to say once it has been done. `before` is the status at its start. */
  outcome?(now: Status, before: Status): string | false;
}

const STEPS: readonly Step[] = [
  {
    title: 'This is a living world',
    text: 'Each dot is a bot, run by 64 genes. The first were random, and most soon starve. The rest bask in the light, bite and breed, and their children mutate. Relatives share a colour.',
  },
  {
    title: 'Click a bot',
    text: 'Any coloured dot will do. The world slows down, and the panel says how it lives. Scroll to come closer.',
    outcome: ({ selection }) => selection !== null && 'Nobody wrote that program. It is there because it worked.',
  },
  {
    title: 'Change the sun',
    text: 'Light is what they all live on. Drag the marked slider, and watch the population in the timeline below.',
    target: '.field:has([name=sunTop])',
    begin: (): void => {
      void ask('select', { point: null, reach: 0 });
      panel.value = 'settings';
    },
    outcome: (now, before) =>
      now.params.sunTop !== before.params.sunTop &&
      'The world goes on under your sun, and the timeline marks the change.',
  },
  {
    title: 'Rewind',
    text: 'Drag the timeline to the left. Every moment is kept, exactly as it was.',
    target: '.timeline .strip',
    outcome: ({ isInThePast }) =>
      isInThePast &&
      'Space plays on from here. Change something, and history branches, with nothing lost. F1 has the rules and the shortcuts.',
  },
];

function Card({ index }: { readonly index: number }): JSX.Element {
  const { title, text, target, begin, outcome } = STEPS[index];
  const [before, done] = [useRef(status.peek()), useRef<string | false>(false)];
  const now = status.value;
  before.current ??= now;
  done.current ||= (now && before.current && outcome?.(now, before.current)) ?? false;
  useEffect(() => begin?.(), []);
  useSignalEffect(() => {
    // The panel is drawn anew with each change of tab.
    panel.value;
    const timer = setTimeout(() => {
      const element = target ? document.querySelector(target) : null;
      element?.classList.add('toured');
      element?.scrollIntoView({ block: 'center' });
    }, 50);
    return () => {
      clearTimeout(timer);
      document.querySelector('.toured')?.classList.remove('toured');
    };
  });
  const isLast = index === STEPS.length - 1;
  const goTo = (step: string) => (): void => {
    tourStep.value = step;
  };
  return (
    <>
      <h2>{title}</h2>
      <p aria-live="polite">{done.current || text}</p>
      <footer>
        <span class="help">
          {index + 1} of {STEPS.length}
        </span>
        {!isLast && <Button text="Skip the tour" onClick={goTo('done')} />}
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
  if (!STEPS[index] || kind.value?.name !== 'bots') return null;
  return (
    <section class="tour floating" aria-label="Tour">
      <Card key={index} index={index} />
    </section>
  );
}
