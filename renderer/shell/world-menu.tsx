// Names the kind of world that is open, and starts any other with its first preset.
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { call, showFailure } from '../connection.ts';
import { kind, kinds } from '../state.ts';
import { inOrder } from '../worlds/registry.ts';

const MENU = 'world-menu';

export const LEFT_WORLD_IS_KEPT = 'The world that you leave is kept: in its file, or under File ▸ Recent Runs.';

export function WorldMenu(): JSX.Element {
  return (
    <>
      <button
        type="button"
        class="world-choice help"
        popovertarget={MENU}
        aria-label={`Kind of world: ${kind.value?.label ?? 'none'}`}
        title="Start a world of another kind"
      >
        {kind.value?.label}
        <ChevronDown size={12} />
      </button>
      <div id={MENU} class="world-menu floating" popover="auto">
        {inOrder(kinds.value).map(({ name, label, help, presets: [preset] }) => (
          <button
            type="button"
            key={name}
            popovertarget={MENU}
            popovertargetaction="hide"
            onClick={() => call('create', { world: name, options: { preset: preset.name } }).catch(showFailure)}
          >
            <img src={`preset-${name}-${preset.name}.jpg`} alt="" loading="lazy" />
            <span>
              <b>
                {label}: {preset.label}
              </b>
              <span class="help">{help}</span>
            </span>
          </button>
        ))}
        <p class="help">{LEFT_WORLD_IS_KEPT}</p>
      </div>
    </>
  );
}
