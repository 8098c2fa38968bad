// The rule as text, with a toggle for each of its parts. The sim reads the text; a toggle only writes it.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  BY_COUNT,
  MAX_STATES,
  type Neighbourhood,
  type NeighbourhoodSet,
  RING,
  readCondition,
  shareOf,
  writeCondition,
} from '../../../sim/worlds/life/messages.ts';
import { ask, callSim } from '../../connection.ts';
import { info, kind } from '../../state.ts';
import { ParamField } from '../../ui/param-field.tsx';
import { rule, states } from './state.ts';

interface Part {
  readonly letter: 'B' | 'S';
  readonly label: string;
}

const PARTS: readonly Part[] = [
  { letter: 'B', label: 'Born' },
  { letter: 'S', label: 'Survives' },
];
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

const conditionIn = (text: string, { letter }: Part): NeighbourhoodSet =>
  readCondition(text.match(`${letter}([^/]*)`)?.[1] ?? '');

/** Takes the neighbourhoods out where the rule has them all, and otherwise puts them in. */
const toggle = (part: Part, these: readonly Neighbourhood[]): Promise<void> =>
  changeRule((text) => {
    const condition = new Set(conditionIn(text, part));
    const hadAll = these.every(({ name }) => condition.has(name));
    for (const { name } of these) condition[hadAll ? 'delete' : 'add'](name);
    return text.replace(new RegExp(`${part.letter}[^/]*`), part.letter + writeCondition(condition));
  });

function Counts({ part }: { readonly part: Part }): JSX.Element {
  const condition = conditionIn(rule.value, part);
  return (
    <div class="rule-row">
      {part.label}
      <div class="toggles">
        {BY_COUNT.map((all, count) => {
          const name = `${part.label} with ${count} live ${count === 1 ? 'neighbour' : 'neighbours'}`;
          const share = shareOf(condition, count);
          return (
            <button
              type="button"
              key={count}
              title={name}
              aria-label={name}
              aria-pressed={share % 1 === 0 ? share === 1 : 'mixed'}
              onClick={() => toggle(part, all)}
            >
              {count}
            </button>
          );
        })}
      </div>
    </div>
  );
}

function RingPicture({ ring }: { readonly ring: number }): JSX.Element {
  return (
    <svg viewBox="-6 -6 17 17" aria-hidden="true">
      <circle cx={2.5} cy={2.5} r={1.5} />
      {RING.map(([x, y], bit) => (
        <rect key={bit} x={6 * x} y={6 * y} width={5} height={5} opacity={(ring >> bit) & 1 ? 1 : 0.16} />
      ))}
    </svg>
  );
}

/** A row for each count that is in the rule, wholly or in part, and whose neighbours can lie in several ways. */
function Neighbourhoods({ part }: { readonly part: Part }): JSX.Element {
  const condition = conditionIn(rule.value, part);
  const shown = BY_COUNT.filter((all, count) => all.length > 1 && shareOf(condition, count) > 0);
  return (
    <>
      {shown.map((all) => (
        <div class="rule-row" key={all[0].count}>
          {part.label} {all[0].count}
          <div class="toggles neighbourhoods">
            {all.map((each) => (
              <button
                type="button"
                key={each.name}
                title={`${part.label} with ${each.name}`}
                aria-label={`${part.label} with ${each.name}`}
                aria-pressed={condition.has(each.name)}
                onClick={() => toggle(part, [each])}
              >
                <RingPicture ring={each.ring} />
                {each.letter}
              </button>
            ))}
          </div>
        </div>
      ))}
    </>
  );
}

/** It opens by itself for a rule that has letters. */
function Arrangements(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const hasLetters = /[a-z]/.test(rule.value);
  useEffect(() => setOpen((was) => was || hasLetters), [hasLetters]);
  return (
    <details class="arrangements" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>How the neighbours must lie</summary>
      <p class="help">Each picture also stands for its turns and mirror images.</p>
      {PARTS.map((part) => (
        <Neighbourhoods key={part.letter} part={part} />
      ))}
    </details>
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
  const spec = { ...facts.params.rule, help: 'Such as B3/S23, B3/S2-i34q, 345/2/4, W30 or HighLife.' };
  const usual = facts.presets.find(({ name }) => name === info.value?.preset)?.params.rule ?? spec.default;
  return (
    <section class="rule-editor">
      <ParamField name="rule" spec={spec} value={rule.value} usual={usual} onChange={sendRule} />
      {rule.value.startsWith('W') ? (
        <Triples />
      ) : (
        <>
          {PARTS.map((part) => (
            <Counts key={part.letter} part={part} />
          ))}
          <States />
          <Arrangements />
        </>
      )}
    </section>
  );
}
