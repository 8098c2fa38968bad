import { FileDown, FileUp, Play, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { FileType } from '../../main/bridge.ts';
import type { Basis, FormValues } from '../../sim/host/experiments/messages.ts';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { call } from '../connection.ts';
import { capitalised, counted, figure } from '../format.ts';
import { Button } from '../ui/buttons.tsx';
import { Check, TextField } from '../ui/fields.tsx';
import { Segments } from '../ui/segments.tsx';
import { ChangeCards } from './change-rows.tsx';
import { attempt, experiments } from './experiments-state.ts';
import {
  baseOnOpenWorld,
  changeRow,
  edit,
  editSize,
  markStored,
  nextMeasure,
  nextSetting,
  nextStopRule,
  pin,
} from './form-state.ts';
import { MeasureRow, SettingRow, StopRow } from './plan-rows.tsx';

const PLAN: FileType = { name: 'Plan of an experiment', extensions: ['json'] };
const TYPING_MS = 150;

interface FormProps {
  readonly form: FormValues;
  readonly facts: WorldFacts;
}

async function openPlan(): Promise<unknown> {
  const file = await window.desktop.choose({ to: 'open', type: PLAN });
  if (!file) return null;
  pin(await call('openPlan', { ticket: file.ticket }));
  return `Opened ${file.name}.`;
}

async function savePlan(form: FormValues): Promise<unknown> {
  const file = await window.desktop.choose({ to: 'save', type: PLAN, name: 'plan' });
  if (!file) return null;
  const { startFile } = await call('savePlan', { ticket: file.ticket, form });
  markStored(form);
  return `Saved ${file.name}${startFile === null ? '' : `, and beside it ${startFile}, which it starts from`}.`;
}

async function runPlan(form: FormValues): Promise<void> {
  await call('runExperiment', { form });
  markStored(form);
}

const isOfNewWorlds = ({ start }: Basis): boolean => !start || start.carried !== undefined;

function describeBasis({ basis: { start, preset, params }, settings: rows }: FormValues, facts: WorldFacts): string {
  const isOverridden = (name: string): boolean => rows.some((row) => row.name === name && row.tick.trim() === '');
  const presetLabel = isOverridden('preset') ? undefined : facts.presets.find(({ name }) => name === preset)?.label;
  const settings = Object.entries(params)
    .filter(([name]) => !isOverridden(name))
    .map(([name, value]) => `${facts.params[name].label} ${value}`);
  const source = start?.isOpenWorld ? 'this world' : 'the plan’s own file';
  const origin =
    start && !start.carried
      ? `Each run starts from ${source} at tick ${figure(start.tick)}, with its own seed`
      : `Each run is a new world of ${facts.label}${start ? `, with the ${start.carried} of this one` : ''}`;
  return [origin, presetLabel, ...settings].filter(Boolean).join(' · ');
}

/** Has the sim process check the form, shortly after the last key press. */
function useValidation(form: FormValues): { text: string; isValid: boolean } {
  const [validation, setValidation] = useState({ text: '', isValid: true });
  useEffect(() => {
    const check = (): Promise<void> =>
      call('checkPlan', { form }).then(
        ({ combinations, seeds }) => {
          const makeUp = `${counted(combinations, 'combination')} × ${counted(seeds, 'seed')}`;
          setValidation({ text: `${counted(combinations * seeds, 'run')}\n${makeUp}`, isValid: true });
        },
        (error: Error) => setValidation({ text: capitalised(error.message), isValid: false }),
      );
    const timer = window.setTimeout(check, TYPING_MS);
    return () => clearTimeout(timer);
  }, [form]);
  return validation;
}

/** Also scrolls to the new row, which may be out of view. */
function addRow(changes: Partial<FormValues>, section: 'varied' | 'measured' | 'stopped'): void {
  edit(changes);
  requestAnimationFrame(() => document.querySelector(`.plan .${section}`)?.scrollIntoView({ block: 'end' }));
}

function StartFields({ form, facts }: FormProps): JSX.Element {
  const { basis, ticks, seeds } = form;
  return (
    <section>
      <Segments<boolean | null>
        label="What the runs start from"
        choices={[
          [false, 'New worlds like this'],
          [true, 'From this moment'],
        ]}
        value={isOfNewWorlds(basis) ? false : basis.start?.isOpenWorld || null}
        onChange={(isNow) => attempt(() => baseOnOpenWorld(isNow === true))}
      />
      <p class="help">{describeBasis(form, facts)}</p>
      <div class="triple">
        <TextField
          label="Size"
          placeholder={basis.start ? 'as it is' : `${facts.defaultSize.width}x${facts.defaultSize.height}`}
          value={basis.size ?? ''}
          onChange={editSize}
        />
        <TextField
          label="Ticks"
          hint="The length of each run."
          value={ticks}
          onChange={(text) => edit({ ticks: text })}
        />
        <TextField
          label="Seeds"
          hint="How many, or which: 7, 8, 12 or 11 to 20."
          value={seeds}
          onChange={(text) => edit({ seeds: text })}
        />
      </div>
    </section>
  );
}

export function PlanForm({ form, facts }: FormProps): JSX.Element {
  const { settings, measures, stop } = form;
  const validation = useValidation(form);
  const element = useRef<HTMLFormElement>(null);
  // The form can render after the view has opened, so it takes the focus itself.
  useEffect(() => element.current?.querySelector('button')?.focus(), []);
  // The button is never disabled outright, since it would lose the focus just as it is pressed.
  const canRun = validation.isValid && !experiments.value?.progress;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (canRun) void attempt(() => runPlan(form));
  };
  return (
    <form ref={element} class="plan" aria-label="Plan" onSubmit={submit}>
      <div class="top-bar">
        <h1>Experiment</h1>
        <Button icon={FileUp} hint="Open a plan" onClick={() => attempt(openPlan)} />
        <Button icon={FileDown} hint="Save the plan" onClick={() => attempt(() => savePlan(form))} />
      </div>
      <div class="plan-fields">
        <StartFields form={form} facts={facts} />
        <section class="varied">
          <h2>
            Vary
            <Button
              icon={Plus}
              hint="Vary another parameter"
              onClick={() =>
                addRow({ settings: [...settings, nextSetting(facts, settings, isOfNewWorlds(form.basis))] }, 'varied')
              }
            />
          </h2>
          {settings.map((row, index) => (
            <SettingRow
              key={index}
              {...{ facts, row, number: index + 1 }}
              onChange={(next) => changeRow('settings', index, next)}
            />
          ))}
          <p class="help">A list, or a range such as 0 to 60 by 20.</p>
        </section>
        <ChangeCards form={form} />
        <section class="measured">
          <h2>
            Measure
            <Button
              icon={Plus}
              hint="Add a measure"
              onClick={() => addRow({ measures: [...measures, nextMeasure(facts, measures)] }, 'measured')}
            />
          </h2>
          {measures.map((row, index) => (
            <MeasureRow
              key={index}
              {...{ facts, row, number: index + 1 }}
              onChange={(next) => changeRow('measures', index, next)}
            />
          ))}
          {measures.length === 0 && (
            <p class="help">
              Every run gives its last statistics. Add a measure for a mean, or for the first tick past a threshold.
            </p>
          )}
        </section>
        <section class="stopped">
          <h2>
            Stop early
            <Button
              icon={Plus}
              hint="Add a reason to end a run"
              onClick={() => addRow({ stop: [...stop, nextStopRule(facts, stop)] }, 'stopped')}
            />
          </h2>
          {stop.map((row, index) => (
            <StopRow
              key={index}
              {...{ facts, row, number: index + 1 }}
              onChange={(next) => changeRow('stop', index, next)}
            />
          ))}
          {stop.length > 1 && <p class="help">A run ends as soon as one of these holds.</p>}
        </section>
        <section class="pair">
          <Check
            label="Keep time series"
            hint="The chart over time needs them."
            checked={form.series !== false}
            onChange={(series) => edit({ series })}
          />
          <Check
            label="Keep the worlds"
            hint="They take room, but open at once. A run that was not kept is run again to be opened."
            checked={form.keepsWorlds}
            onChange={(keepsWorlds) => edit({ keepsWorlds })}
          />
        </section>
      </div>
      <div class="bottom-bar">
        <p class={validation.isValid ? 'help' : 'failure'} role="status">
          {validation.text}
        </p>
        <button type="submit" class="button primary" aria-disabled={!canRun}>
          <Play size={16} />
          Run
        </button>
      </div>
    </form>
  );
}
