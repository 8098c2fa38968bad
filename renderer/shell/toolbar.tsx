import {
  Camera,
  CircleHelp,
  Dna,
  FilePlus2,
  FlaskConical,
  FolderOpen,
  Pause,
  Play,
  Save,
  StepBack,
  StepForward,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { hintOf, setSpeed } from '../commands.ts';
import { counted } from '../format.ts';
import { SPEEDS, speedIndex } from '../speeds.ts';
import { chooseColouring, colouring, isAvailable, kind } from '../state.ts';
import { CommandButton } from '../ui/buttons.tsx';
import { useStatus } from '../ui/queries.ts';
import { WorldMenu } from './world-menu.tsx';

function Transport(): JSX.Element {
  const running = useStatus('running');
  const chosen = useStatus('speed');
  const speed = chosen === undefined ? 1 : chosen;
  const pace = speed === null ? 'Flat out' : `${counted(speed, 'tick')}/s`;
  return (
    <div class="group transport">
      <CommandButton command="stepBack" icon={StepBack} />
      <CommandButton
        command="playPause"
        icon={running ? Pause : Play}
        text={running ? 'Pause' : 'Play'}
        look="primary"
      />
      <CommandButton command="step" icon={StepForward} />
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext={pace}
        title={`${hintOf('slower')}, ${hintOf('faster')}`}
        max={SPEEDS.length - 1}
        value={speedIndex(speed)}
        onInput={({ currentTarget }) => setSpeed(currentTarget.valueAsNumber)}
      />
      <span class="pace">{pace}</span>
    </div>
  );
}

function ColouringChoice(): JSX.Element {
  return (
    <label class="group colouring" title={hintOf('nextColouring')}>
      <span class="help">Colour by</span>
      <select
        aria-label="Colour by"
        value={colouring.value?.name}
        onChange={({ currentTarget }) => chooseColouring(currentTarget.value)}
      >
        {kind.value?.colourings.map(({ name, label }) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toolbar(): JSX.Element {
  const title = useStatus('title');
  const path = useStatus('path');
  return (
    <header class="toolbar">
      <div class="group document">
        <img src="icon.svg" alt="" />
        <h1 title={path ?? undefined}>{title ?? 'Vivarium'}</h1>
        <WorldMenu />
      </div>
      <Transport />
      {isAvailable('nextColouring') && <ColouringChoice />}
      <div class="group files">
        <CommandButton command="newWorld" icon={FilePlus2} text="New" />
        <CommandButton command="open" icon={FolderOpen} text="Open" />
        <CommandButton command="save" icon={Save} text="Save" />
        <CommandButton command="takeSnapshot" icon={Camera} text="Snapshot" />
        <CommandButton command="workbench" icon={Dna} text="Workbench" />
        <CommandButton command="experiment" icon={FlaskConical} text="Experiment" />
        <CommandButton command="rules" icon={CircleHelp} />
      </div>
    </header>
  );
}
