// The tour's steps for the open world. None of them changes it: each waits for the user.
import type { Status, WorldFacts } from '../../sim/host/messages.ts';
import { keysOf } from '../commands.ts';
import { ask } from '../connection.ts';
import { camera } from '../stage/camera.ts';
import { panel } from '../state.ts';
import { viewOf } from '../worlds/registry.ts';

export interface TourStep {
  readonly title: string;
  readonly text: string;
  /** A selector for what it is about. */
  readonly target?: string;
  /** A selector for the control that does it from the keyboard, and what to say of that. */
  readonly byKeys?: { readonly control: string; readonly text: string };
  begin?(): void;
  /** What to say once it has been done. `before` is the status at its start. */
  outcome?(now: Status, before: Status): string | false;
}

const REWIND: TourStep = {
  title: 'Rewind',
  text: 'Drag the timeline to the left. Every moment is kept, exactly as it was.',
  target: '.timeline .strip',
  byKeys: { control: '.toured [role=slider]', text: 'The left arrow key moves it.' },
  outcome: ({ isInThePast }) =>
    isInThePast &&
    'Space plays on from here. Change something, and history branches, with nothing lost. F1 has the rules and the shortcuts.',
};

function creatureStep({ name, creature }: WorldFacts): TourStep {
  const { second, firstClick } = viewOf(name);
  if ('label' in second) {
    return {
      title: `The ${second.label} panel`,
      text: 'It holds what only this kind of world has.',
      target: '#tab-inspector',
      begin: (): void => {
        panel.value = 'inspector';
      },
    };
  }
  const { title, text, outcome } = firstClick ?? {
    title: `Click a ${creature}`,
    text: 'Any one will do. The world slows down, and the panel says how it lives. Scroll to come closer.',
    outcome: 'Nobody wrote that program. It is there because it worked.',
  };
  return {
    title,
    text,
    byKeys: { control: 'canvas.world', text: 'The arrow keys move a cursor, and Enter picks the nearest.' },
    outcome: ({ selection }) => selection !== null && outcome,
  };
}

/** For the first setting that can change while the world runs. */
function settingSteps({ name: world, params }: WorldFacts): TourStep[] {
  const { firstChange } = viewOf(world);
  const changeable = Object.entries(params).filter(([, spec]) => !spec.fixed && !('fixedChoice' in spec));
  return changeable.slice(0, 1).map(([name, spec]) => ({
    title: 'Change a setting',
    text: firstChange ?? `Change “${spec.label}”, which is marked, and watch the timeline below.`,
    target: `.field:has([name=${name}])`,
    byKeys:
      'min' in spec
        ? { control: '.toured [type=range]', text: 'The arrow keys move its slider.' }
        : { control: `.toured [name=${name}]`, text: '' },
    begin: (): void => {
      void ask('select', { point: null, reach: 0 });
      // A setting shows in the whole world, and the last step may have ended close up.
      camera.fit();
      panel.value = 'settings';
    },
    outcome: (now, before) =>
      now.params[name] !== before.params[name] &&
      `The world goes on under your setting, and the timeline marks the change. Undo (${keysOf('undo')}) takes it back.`,
  }));
}

export const stepsFor = (kind: WorldFacts): TourStep[] => [
  { title: 'This is a living world', text: viewOf(kind.name).introduction ?? kind.help },
  creatureStep(kind),
  ...settingSteps(kind),
  REWIND,
];
