// A first look, which waits for the user to do each thing, and never does it for them.

import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Status } from '../../sim/host/messages.ts';
import { isTaken } from '../commands.ts';
import { ask } from '../connection.ts';
import { kind, panel, status, tourStep } from '../state.ts';
import { Button } from '../ui/buttons.tsx';

interface Step {
  readonly title: string;
  readonly text: string;
  /** A selector for what it is about. */
  readonly target?: string;
  /** A selector for the control that does it from the keyboard, and what to say of that. */
  readonly byKeys?: { readonly control: string; readonly text: string };
  begin?(): void;
  /** What to say once it has been done. `before` is the status at its start. */
  outcome?(now: Status, before: Status): string | false;
}

/** The time that the panel gets to be drawn. */
const MARKING_MS = 50;

const STEPS: readonly Step[] = [
  {
    title: 'This is a living world',
    text: 'Each dot is a bot, run by 64 genes. The first were random, and most soon starve. The rest bask in the light, bite and breed, and their children mutate. Relatives share a colour.',
  },
  {
    title: 'Click a bot',
    text: 'Any coloured dot will do. The world slows down, and the panel says how it lives. Scroll to come closer.',
    byKeys: { control: 'canvas.world', text: 'Press Enter for the one in the middle.' },
    outcome: ({ selection }) => selection !== null && 'Nobody wrote that program. It is there because it worked.',
  },
  {
    title: 'Change the sun',
    text: 'Light is what they all live on. Drag the marked slider, and watch the population in the timeline below.',
    target: '.field:has([name=sunTop])',
    byKeys: { control: '.toured [type=range]', text: 'The arrow keys move it.' },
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
    byKeys: { control: '.toured [role=slider]', text: 'The left arrow key moves it.' },
    outcome: ({ isInThePast }) =>
      isInThePast &&
      'Space plays on from here. Change something, and history branches, with nothing lost. F1 has the rules and the shortcuts.',
  },
];

const focusOn = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();

/** One who goes on by the keyboard is taken to each step's control, and back to Next once it is done. */
function Card({ index, isByKeys }: { readonly index: number; readonly isByKeys: boolean }): JSX.Element {
  const { title, text, target, byKeys, begin, outcome } = STEPS[index];
  const keys = isByKeys ? byKeys : undefined;
  const [before, done] = [useRef(status.peek()), useRef<string | false>(false)];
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
  const isLast = index === STEPS.length - 1;
  const goTo = (step: string) => (): void => {
    tourStep.value = step;
  };
  return (
    <>
      <h2>{title}</h2>
      <p aria-live="polite">{done.current || [text, keys?.text].join(' ')}</p>
      <footer>
        <span class="help">
          {index + 1} of {STEPS.length}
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
  if (!STEPS[index] || kind.value?.name !== 'bots') return null;
  return (
    <section class="tour floating" aria-label="Tour" onClickCapture={noteClick}>
      <Card key={index} index={index} isByKeys={isByKeys.current} />
    </section>
  );
}
