// The followed creature's turns, command by command. It only reads what the sim has noted.

import { type Signal, useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GeneticQuestions, Genome, Turn, TurnStep } from '../../sim/genetics/messages.ts';
import { setRunning } from '../commands.ts';
import { ask } from '../connection.ts';
import { figure } from '../format.ts';
import { status } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { askerOf } from '../world-calls.ts';
import { CommandIcon, hueOf } from './command-style.tsx';
import { Glimpse, GlimpseKey } from './glimpse.tsx';
import { withOrganJumpsJoined } from './organ-jumps.ts';

/** A step index that means the last step of a turn. */
const LAST = Number.POSITIVE_INFINITY;

interface Place {
  readonly tick: number;
  readonly index: number;
}

/** What the stepper reads of the followed creature. */
interface Stepped {
  readonly genome: Genome;
  /** The ticks whose turns can be asked for. The last is left out. */
  readonly turns: { readonly from: number; readonly to: number };
  readonly death: string | null;
}

export interface Stepping {
  readonly turn: Turn | null;
  readonly index: number;
  readonly step: TurnStep | undefined;
  /** Null while the stepper follows the latest turn. */
  readonly place: Signal<Place | null>;
}

export function useStepping({ turns, genome }: Stepped, isShown: boolean): Stepping {
  const place = useSignal<Place | null>(null);
  const [turn, setTurn] = useState<Turn | null>(null);
  const isRunning = status.value?.running;
  const isKept = place.value !== null && place.value.tick >= turns.from && place.value.tick < turns.to;
  const tick = isKept ? (place.value?.tick ?? 0) : turns.to - 1;
  useEffect(() => {
    if (isRunning) place.value = null;
  }, [isRunning]);
  useEffect(() => {
    if (!isShown) return;
    void askerOf<GeneticQuestions>()
      .query('turn', { tick })
      .then((told) => {
        setTurn(told ? { ...told, steps: withOrganJumpsJoined(told.steps) } : null);
      });
  }, [tick, isShown, genome.join()]);
  const index = Math.min(
    place.value?.tick === turn?.tick ? (place.value?.index ?? LAST) : LAST,
    (turn?.steps.length ?? 0) - 1,
  );
  return { turn, index, step: isShown ? turn?.steps[index] : undefined, place };
}

const signed = (change: number): string => (change === 0 ? '' : `${change > 0 ? '+' : '−'}${figure(Math.abs(change))}`);

/** Scrolls only the list, and never the panel around it. */
function keepInView(row: HTMLElement | null): void {
  const list = row?.closest('ol');
  if (row && list) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
}

export function Stepper({
  creature,
  turn,
  index,
  step,
  place,
}: Stepping & { readonly creature: Stepped }): JSX.Element {
  const { from, to } = creature.turns;
  const tick = turn?.tick ?? (status.value?.tick ?? 0) - 1;
  const isAtStart = index <= 0;
  const isAtEnd = index >= (turn?.steps.length ?? 0) - 1;
  const isFirstTurn = !turn || tick <= from;
  const isLastTurn = tick >= to - 1;
  const go = (tick: number, index: number): void => {
    if (status.peek()?.running) setRunning(false);
    if (tick >= to) void ask('step', {});
    place.value = { tick, index };
  };
  return (
    <div class="stepper">
      <div class="step-controls">
        <Button
          icon={ChevronsLeft}
          hint="The turn before"
          look="outlined"
          disabled={isFirstTurn}
          onClick={() => go(tick - 1, 0)}
        />
        <Button
          icon={ChevronLeft}
          text="Back"
          hint="One command back"
          look="outlined"
          disabled={isAtStart && isFirstTurn}
          onClick={() => (isAtStart ? go(tick - 1, LAST) : go(tick, index - 1))}
        />
        <Button
          icon={ChevronRight}
          text={isAtEnd && isLastTurn && !creature.death ? 'Run a tick' : 'Forward'}
          hint="One command on. Past the last turn, the world runs one more tick"
          look="outlined"
          disabled={isAtEnd && isLastTurn && creature.death !== null}
          onClick={() => (isAtEnd ? go(tick + 1, 0) : go(tick, index + 1))}
        />
        <Button
          icon={ChevronsRight}
          hint="The next turn"
          look="outlined"
          disabled={isLastTurn && creature.death !== null}
          onClick={() => go(tick + 1, 0)}
        />
      </div>
      {turn && step ? (
        <>
          <div class="scene">
            <Glimpse step={step} />
            <div>
              <p class="help">
                Tick {figure(turn.tick)} · step {index + 1} of {turn.steps.length} · energy {figure(step.energy)}
              </p>
              <p class="told" aria-live={status.value?.running ? 'off' : 'polite'}>
                {step.text}
              </p>
              <GlimpseKey step={step} />
            </div>
          </div>
          <ol class="steps" aria-label="The steps of this turn">
            {turn.steps.map(({ text, command, change }, each) => {
              return (
                <li key={each}>
                  <button
                    type="button"
                    style={hueOf(command)}
                    aria-current={each === index}
                    tabIndex={-1}
                    ref={each === index ? keepInView : undefined}
                    onClick={() => go(tick, each)}
                  >
                    <span>{command && <CommandIcon command={command} size={12} />}</span>
                    {text}
                    <b>{signed(change)}</b>
                  </button>
                </li>
              );
            })}
          </ol>
        </>
      ) : (
        <p class="help">Its turns are noted from the moment that you follow it. Run a tick to see the first.</p>
      )}
    </div>
  );
}
