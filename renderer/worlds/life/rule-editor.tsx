// The rule as text, with a toggle for each of its parts. The sim reads the text; a toggle only writes it.

import type { JSX } from 'preact';
import { MAX_STATES } from '../../../sim/worlds/life/messages.ts';
import { ask, callSim } from '../../connection.ts';
import { info, kind } from '../../state.ts';
import { ParamField } from '../../ui/param-field.tsx';
import { rule, states } from './state.ts';

const COUNTS = [...'012345678'];
/** The three cells above, from all alive to all dead, as Wolfram lists them. */
const TRIPLES = [7, 6, 5, 4, 3, 2, 1, 0];

const sendRule = (text: unknown): Promise<unknown> => callSim('setParams', { params: { rule: text } });

/** The last rule that was sent, so that a second click before the next frame builds on the first. */
let pending: string | null = null;
let unanswered = 0;

async function changeRule(change: (text: string) => string): Promise<void> {
  pending = change(pending ?? rule.value);
  unanswered++;
  if ((await ask('setParams', { params: { rule: pending } })) === undefined) pending = null;
  unanswered--;
}

rule.subscribe(() => {
  if (unanswered === 0) pending = null;
});

const countsIn = (text: string, letter: string): string => text.match(`${letter}(\\d*)`)?.[1] ?? '';

function withToggled(text: string, letter: string, count: string): string {
  const counts = COUNTS.filter((each) => countsIn(text, letter).includes(each) !== (each === count));
  return text.replace(new RegExp(`${letter}\\d*`), letter + counts.join(''));
}

function Counts({ letter, label }: { readonly letter: string; readonly label: string }): JSX.Element {
  return (
    <div class="rule-row">
      {label}
      <div class="toggles">
        {COUNTS.map((count) => {
          const name = `${label} with ${count} live ${count === '1' ? 'neighbour' : 'neighbours'}`;
          return (
            <button
              type="button"
              key={count}
              title={name}
              aria-label={name}
              aria-pressed={countsIn(rule.value, letter).includes(count)}
              onClick={() => changeRule((text) => withToggled(text, letter, count))}
            >
              {count}
            </button>
          );
        })}
      </div>
    </div>
  );
}

function States(): JSX.Element {
  const choose = (count: string): Promise<void> =>
    changeRule((text) => text.replace(/(\/C\d+)?$/, count === '2' ? '' : `/C${count}`));
  return (
    <label class="rule-row" title="With more than two, a cell that dies fades through the other states first">
      States
      <select value={states.value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {Array.from({ length: MAX_STATES - 1 }, (_, index) => index + 2).map((count) => (
          <option key={count} value={count}>
            {count === 2 ? '2: alive or dead' : `${count}: fades for ${count - 2} ${count === 3 ? 'tick' : 'ticks'}`}
          </option>
        ))}
      </select>
    </label>
  );
}

function Triples(): JSX.Element {
  const numberIn = (text: string): number => Number(text.slice(1));
  return (
    <div class="toggles triples">
      {TRIPLES.map((triple) => {
        const cells = [4, 2, 1].map((bit) => (triple & bit) !== 0);
        const isOn = ((numberIn(rule.value) >> triple) & 1) === 1;
        const name = `Alive under ${cells.map((cell) => (cell ? 'alive' : 'dead')).join(', ')}`;
        return (
          <button
            type="button"
            key={triple}
            title={name}
            aria-label={name}
            aria-pressed={isOn}
            onClick={() => changeRule((text) => `W${numberIn(text) ^ (1 << triple)}`)}
          >
            {[...cells, isOn].map((cell, index) => (
              <i key={index} class={cell ? 'alive' : undefined} />
            ))}
          </button>
        );
      })}
    </div>
  );
}

export function RuleEditor(): JSX.Element | null {
  const facts = kind.value;
  if (!facts || rule.value === '') return null;
  const spec = { ...facts.params.rule, help: 'Such as B3/S23, 345/2/4, W30 or HighLife.' };
  const usual = facts.presets.find(({ name }) => name === info.value?.preset)?.params.rule ?? spec.default;
  return (
    <section class="rule-editor">
      <ParamField name="rule" spec={spec} value={rule.value} usual={usual} onChange={sendRule} />
      {rule.value.startsWith('W') ? (
        <Triples />
      ) : (
        <>
          <Counts letter="B" label="Born" />
          <Counts letter="S" label="Survives" />
          <States />
        </>
      )}
    </section>
  );
}
