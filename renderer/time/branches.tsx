import { Columns2, GitBranch, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Branch } from '../../sim/host/time/messages.ts';
import { ask } from '../connection.ts';
import { figure } from '../format.ts';
import { Button } from '../ui/buttons.tsx';
import { NameField } from '../ui/name-field.tsx';
import { useStatus } from '../ui/queries.ts';
import { RemoveButton } from '../ui/remove-button.tsx';
import { goToEnd } from './state.ts';

export function Branches({ branches }: { readonly branches: readonly Branch[] }): JSX.Element {
  const current = useStatus('branch');
  const currentEnd = useStatus('lastTick');
  const compared = useStatus('compared');
  const [renamed, setRenamed] = useState<number | null>(null);
  const spanOf = ({ id, parent, forkTick, lastTick }: Branch): string => {
    const end = figure((id === current && currentEnd) || lastTick);
    const from = branches.find((each) => each.id === parent)?.name;
    return from ? `Left ${from} at ${figure(forkTick)}, runs to ${end}` : `Ticks ${figure(forkTick)} to ${end}`;
  };
  return (
    <section>
      <h3>Branches</h3>
      {branches.length === 1 && (
        <p class="help">Rewind and change something, and a branch starts. Two can run side by side.</p>
      )}
      <ul class="cards branches">
        {branches.map((branch) => {
          const { id, name } = branch;
          return (
            <li key={id}>
              {renamed === id ? (
                <NameField
                  label="The branch’s name"
                  name={name}
                  maxLength={200}
                  onRename={async (typed) => typed.trim() !== '' && ask('renameBranch', { id, name: typed })}
                  onDone={() => setRenamed(null)}
                />
              ) : (
                <button
                  type="button"
                  class="card"
                  title="Go to its latest tick"
                  aria-current={id === current}
                  onClick={() => goToEnd(id)}
                >
                  <GitBranch size={16} />
                  <span>
                    <b>{name}</b>
                    <span class="help">{spanOf(branch)}</span>
                  </span>
                </button>
              )}
              <div class="branch-actions">
                {id !== current && (
                  <Button
                    icon={Columns2}
                    hint={`Compare with ${name}, side by side`}
                    pressed={id === compared}
                    onClick={() => ask('compare', { branch: id === compared ? null : id })}
                  />
                )}
                <Button icon={Pencil} hint={`Rename ${name}`} onClick={() => setRenamed(id)} />
                {id !== current && (
                  <RemoveButton
                    hint={`Delete ${name}, and all that happened only on it`}
                    onRemove={() => ask('deleteItem', { kind: 'branch', id })}
                  />
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
