// A new world that is sown with chosen genomes.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../connection.ts';
import { info } from '../../state.ts';
import { Button } from '../../ui/buttons.tsx';
import { TextField } from '../../ui/fields.tsx';
import { closeDialog } from '../../ui/modal.tsx';
import { benchConditions, benchPreset, geneticKind, isGeneticWorld } from '../conditions.ts';
import { draft } from './drafts.ts';
import { choices, nameOf } from './library.ts';
import { attempt } from './outcome.ts';

const FIELDS = { width: 'Width', height: 'Height', density: 'Share of the cells sown', seed: 'Seed' } as const;
/** Chosen genomes are fit to live, so far fewer are needed than of random ones. */
const DENSITY = 0.02;
const HELP =
  'The new world is sown with these genomes in equal parts, under the conditions above. They then evolve as usual.';

export function FoundBench(): JSX.Element {
  const { width, height } = geneticKind.value.defaultSize;
  const { help = HELP, density = DENSITY } = geneticKind.value.genetics.founding ?? {};
  const [ids, setIds] = useState<readonly string[]>(draft.value ? [draft.value.id] : []);
  const [typed, setTyped] = useState({
    width: String(width),
    height: String(height),
    density: String(density),
    seed: '',
  });
  const founders = choices().filter(({ id }) => ids.includes(id));
  const create = async (): Promise<undefined> => {
    const preset = benchPreset.value || (isGeneticWorld.value && info.value?.preset) || undefined;
    const { world, params: others } = benchConditions.value;
    const params = { ...others, density: typed.density };
    const options = { preset, params, size: typed, seed: typed.seed.trim() || undefined };
    await call('foundWorld', { world, founders: founders.map(({ genome }) => genome), options });
    closeDialog();
  };
  return (
    <div class="bench-page">
      <p>{help}</p>
      <fieldset class="founders" aria-label="The founders">
        {choices().map((each) => (
          <label class="card" key={each.id}>
            <input
              type="checkbox"
              checked={ids.includes(each.id)}
              onChange={({ currentTarget }) =>
                setIds(currentTarget.checked ? [...ids, each.id] : ids.filter((id) => id !== each.id))
              }
            />
            <span>
              <b>{nameOf(each)}</b>
              <span class="help">{each.notes.split(/(?<=\.)\s/)[0].slice(0, 90)}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <div class="founding">
        {(Object.keys(FIELDS) as (keyof typeof FIELDS)[]).map((field) => (
          <TextField
            key={field}
            label={FIELDS[field]}
            value={typed[field]}
            placeholder={field === 'seed' ? 'Random' : undefined}
            onChange={(text) => setTyped({ ...typed, [field]: text })}
          />
        ))}
        <Button
          text="Create the world"
          look="primary"
          disabled={founders.length === 0}
          onClick={() => attempt(create)}
        />
      </div>
    </div>
  );
}
