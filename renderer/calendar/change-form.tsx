// Adds a change to the calendar, or edits one. It stands in the panel, so that its area can be dragged on the stage.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { callSim } from '../connection.ts';
import { tool } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { Select } from '../ui/fields.tsx';
import { canLast, changeOfDraft, type Draft, type Effect, inFormWords } from './draft.ts';
import { AreaFields, amend, DraftField, GenomeField, nextParam, ParamRows } from './draft-fields.tsx';
import { calendar, draft } from './state.ts';
import { TradeField } from './trade-field.tsx';

const EFFECT_LABELS: Readonly<Record<Effect, string>> = {
  params: 'Change settings',
  kill: 'Kill bots',
  release: 'Release bots',
  dim: 'Dim the ground',
  ground: 'Set the ground',
  water: 'Flood',
  wall: 'Build a wall',
  clear: 'Clear water and walls',
};

function close(): void {
  draft.value = null;
  // The form is about to go, and the focus with it.
  document.querySelector<HTMLElement>('.panel')?.focus();
}

function EffectFields({ effect, trade, release }: Draft): JSX.Element | null {
  if (effect === 'wall' || effect === 'water' || effect === 'clear') return null;
  return (
    <div class="field-row">
      {effect === 'params' && <DraftField name="over" />}
      {effect === 'kill' && <DraftField name="killed" />}
      {effect === 'kill' && <TradeField value={trade} onChange={(next) => amend({ trade: next })} />}
      {effect === 'release' && <GenomeField release={release} />}
      {effect === 'release' && <DraftField name="count" />}
      {effect === 'dim' && <DraftField name="kept" />}
      {effect === 'ground' && <DraftField name="value" />}
      {canLast(effect) && <DraftField name="lasts" />}
    </div>
  );
}

export function ChangeForm({ kind, written }: { readonly kind: WorldFacts; readonly written: Draft }): JSX.Element {
  const { effect, place, params, every, replaces } = written;
  const form = useRef<HTMLFormElement>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const isWorking = useRef(false);
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>('select, input')?.focus(), []);
  // A tool's card would leave the form no room in a low window.
  useLayoutEffect(() => {
    tool.value = null;
  }, []);
  useLayoutEffect(() => setFailure(null), [written]);
  useLayoutEffect(() => form.current?.querySelector('.failure')?.scrollIntoView({ block: 'nearest' }), [failure]);

  const submit = async (): Promise<void> => {
    if (isWorking.current) return;
    isWorking.current = true;
    try {
      await callSim('editCalendar', { add: changeOfDraft(written), remove: replaces });
      close();
    } catch (error) {
      setFailure(inFormWords((error as Error).message, kind.params));
    }
    isWorking.current = false;
  };
  const choose = (next: Effect): void =>
    amend({
      effect: next,
      params: Object.keys(params).length > 0 ? params : nextParam(kind, params),
      // Nobody wants a wall on every cell.
      place: place === 'everywhere' && (next === 'wall' || next === 'water') ? 'box' : place,
    });

  return (
    <form
      ref={form}
      class="change-form"
      aria-label={replaces ? 'Edit the change' : 'Plan a change'}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        close();
      }}
    >
      <div class="field-row">
        {calendar.value?.canChangeCells && (
          <Select
            label="What"
            hint="What the change does"
            value={effect}
            options={Object.entries(EFFECT_LABELS)}
            onChange={(next) => choose(next as Effect)}
          />
        )}
        <DraftField name="name" />
      </div>
      {effect === 'params' && <ParamRows kind={kind} params={params} />}
      <EffectFields {...written} />
      {effect !== 'params' && <AreaFields place={place} />}
      <div class="field-row">
        <DraftField name="tick" />
        <DraftField name="every" />
        <DraftField name="until" disabled={every.trim() === ''} />
      </div>
      {failure && (
        <p class="failure" role="alert">
          {failure}
        </p>
      )}
      <div class="actions">
        <Button text="Cancel" hint="Leave the calendar as it is (Escape)" look="outlined" onClick={close} />
        <button type="submit" class="button primary" title="Put it in the calendar (Enter)">
          {replaces ? 'Keep the edit' : 'Plan it'}
        </button>
      </div>
    </form>
  );
}
