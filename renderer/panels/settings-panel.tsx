import { useComputed } from '@preact/signals';
import { Lock, TriangleAlert } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { ParamNote, useRampedParams } from '../calendar/param-note.tsx';
import { callSim } from '../connection.ts';
import { info, status } from '../state.ts';
import { ParamField } from '../ui/param-field.tsx';
import { useStatus } from '../ui/queries.ts';

const FIXED_GROUP = 'Fixed for this world';

export function SettingsPanel({ kind }: { readonly kind: WorldFacts }): JSX.Element | null {
  const params = useStatus('params');
  const warnings = useComputed(() => status.value?.warnings.join(' ')).value;
  const ramped = useRampedParams();
  if (!params) return null;
  const preset = kind.presets.find(({ name }) => name === info.value?.preset);
  const rows = Object.entries(kind.params).sort(([, a], [, b]) => Number(a.fixed ?? 0) - Number(b.fixed ?? 0));
  return (
    <>
      <p class="help">Changes take effect at once, and are stored with their tick.</p>
      {warnings && (
        <p class="warning" role="alert">
          <TriangleAlert size={16} />
          {warnings}
        </p>
      )}
      {[...Map.groupBy(rows, ([, spec]) => (spec.fixed ? FIXED_GROUP : spec.group))].map(([group, fields]) => (
        <section key={group} class="fields">
          <h3>
            {group}
            {group === FIXED_GROUP && (
              <span>
                <Lock size={11} /> set in New World
              </span>
            )}
          </h3>
          {fields.map(([name, spec]) => (
            <Fragment key={name}>
              <ParamField
                name={name}
                spec={spec}
                value={params[name]}
                usual={preset?.params[name] ?? spec.default}
                disabled={spec.fixed || ramped.includes(name)}
                onChange={(value) => callSim('setParams', { params: { [name]: value } })}
              />
              <ParamNote name={name} />
            </Fragment>
          ))}
        </section>
      ))}
    </>
  );
}
