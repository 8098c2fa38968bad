import type { JSX } from 'preact';
import { MAX_PREFERENCE } from '../../../sim/worlds/stones/messages.ts';

interface PreferencesProps {
  readonly title: string;
  /** The hidden neurons, then a and b. */
  readonly preferences: readonly number[];
}

export function Preferences({ title, preferences }: PreferencesProps): JSX.Element | null {
  if (preferences.length === 0) return null;
  const hidden = preferences.length - 2;
  return (
    <section>
      <h3>
        {title}
        <span>from 1 to {MAX_PREFERENCE}</span>
      </h3>
      <ol class="preferences">
        {preferences.map((preference, neuron) => {
          const name = neuron < hidden ? neuron + 1 : 'ab'[neuron - hidden];
          return (
            <li key={neuron} title={`Neuron ${name}`}>
              <b>{Math.round(preference)}</b>
              <i style={{ '--share': preference / MAX_PREFERENCE }} />
              {name}
            </li>
          );
        })}
      </ol>
      <p class="help">A donor passes on the neurons that it prefers more often.</p>
    </section>
  );
}
