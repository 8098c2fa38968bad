// Names the kind of world that is open, and starts any other with its first preset.
import { ChevronDown, GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { runCommand } from '../commands.ts';
import { call, showFailure } from '../connection.ts';
import { kind, kinds } from '../state.ts';
import { inOrder } from '../worlds/registry.ts';

const MENU = 'world-menu';

export const LEFT_WORLD_IS_KEPT = 'The world that you leave is kept: in its file, or under File ▸ Recent Runs.';

const start = ({ name, presets: [preset] }: WorldFacts): Promise<unknown> =>
  call('create', { world: name, options: { preset: preset.name } }).catch(showFailure);

const titleOf = ({ label, presets: [preset] }: WorldFacts): string => `${label}: ${preset.label}`;

/** From the world that a first start opens, the way to the second in one click. */
export function SecondWorldLink(): JSX.Element | null {
  const [first, second] = inOrder(kinds.value);
  if (!second || kind.value?.name !== first.name) return null;
  return (
    <button type="button" class="link" title={second.help} onClick={() => start(second)}>
      Or start with a simpler world, {titleOf(second)}
    </button>
  );
}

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
        {inOrder(kinds.value).map((world) => (
          <button
            type="button"
            key={world.name}
            popovertarget={MENU}
            popovertargetaction="hide"
            onClick={() => start(world)}
          >
            <img src={`preset-${world.name}-${world.presets[0].name}.jpg`} alt="" loading="lazy" />
            <span>
              <b>{titleOf(world)}</b>
              <span class="help">{world.help}</span>
            </span>
          </button>
        ))}
        <button type="button" popovertarget={MENU} popovertargetaction="hide" onClick={() => runCommand('lessons')}>
          <GraduationCap class="in-place-of-picture" />
          <span>
            <b>Lessons</b>
            <span class="help">Short experiments on evolution. Make a prediction, and put it to the test.</span>
          </span>
        </button>
        <p class="help">{LEFT_WORLD_IS_KEPT}</p>
      </div>
    </>
  );
}
