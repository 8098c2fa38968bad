import type { JSX } from 'preact';
import type { Program } from '../../sim/genetics/messages.ts';
import { capitalised } from '../format.ts';
import type { Drawing } from '../ui/drawing.tsx';
import { DrawingIcon } from '../ui/drawing.tsx';
import { geneticKind } from './conditions.ts';
import { FlowChart } from './flow-chart.tsx';
import { Genes } from './genome-grid.tsx';

const LIST = new Intl.ListFormat('en-GB');

interface OrganProps {
  readonly role: string;
  readonly drawing: Drawing | undefined;
  readonly where: string;
  /** A simple organ has none. */
  readonly program: Program | null | undefined;
  readonly isCharted: boolean;
  readonly pointer?: number;
  readonly runs?: readonly number[];
}

/** An organ may have left its commands behind for good, and is then idle. */
function habitsOf(isIdle: boolean | undefined, { nodes }: Program): string {
  const labels = new Set(nodes.map(({ label }) => label));
  if (labels.size === 0) return 'Its jumps lead to no command.';
  return isIdle ? 'From here on it only jumps or rests.' : `It can ${LIST.format(labels)}.`;
}

export function Organ({ role, drawing, where, program, isCharted, pointer, runs }: OrganProps): JSX.Element {
  const { noun, isAccidental } = geneticKind.value.genetics.organRoles[role];
  return (
    <div class="organ-view">
      <span class="key">
        {drawing && <DrawingIcon drawing={drawing} />}
        {capitalised(noun.replace(/^an? /, ''))}, {where}
      </span>
      {program && <p class="help">{habitsOf(isAccidental, program)}</p>}
      {program &&
        (isCharted ? (
          <FlowChart label="The organ’s flow chart" program={program} pointer={pointer} runs={runs} />
        ) : (
          <Genes label="The organ’s genome" genes={program.genes} pointer={pointer} runs={runs} />
        ))}
    </div>
  );
}
