import type { JSX } from 'preact';
import { COMMANDS, type Command } from '../../main/bridge.ts';
import { COMMAND_KEY, keysOf } from '../commands.ts';
import { isAvailable, kinds } from '../state.ts';
import { viewOf } from '../worlds/registry.ts';
import type { Shortcut } from '../worlds/world-view.ts';

const ON_THE_WORLD: readonly Shortcut[] = [
  ['Arrows', 'Move the cursor by a cell'],
  ['Shift+Arrows', 'Move it by ten cells'],
  ['Alt+Arrows', 'Move it by a quarter of the view'],
  ['Enter', 'Follow the nearest creature, or use the tool'],
  ['Shift+Enter', 'Start a drag: a stroke, a selection, or moving a creature'],
  ['Enter, Escape', 'End the drag, or cancel it'],
];

function List({ title, rows }: { readonly title: string; readonly rows: readonly Shortcut[] }): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <dl class="shortcuts">
        {rows.map(([keys, what]) => (
          <div key={keys}>
            <dt>{what}</dt>
            <dd>
              <kbd>{keys.replace('Ctrl+', COMMAND_KEY)}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Shortcuts(): JSX.Element {
  const commands = (Object.keys(COMMANDS) as Command[]).flatMap((command): Shortcut[] => {
    const keys = keysOf(command);
    return keys && isAvailable(command) ? [[keys, COMMANDS[command].label.replace('…', '')]] : [];
  });
  return (
    <>
      <h1>Shortcuts</h1>
      <List title="Anywhere in the window" rows={commands} />
      <List title="With the world focused" rows={ON_THE_WORLD} />
      {kinds.value.map(({ name, label }) => {
        const { shortcuts } = viewOf(name);
        return shortcuts && <List key={name} title={label} rows={shortcuts} />;
      })}
    </>
  );
}
