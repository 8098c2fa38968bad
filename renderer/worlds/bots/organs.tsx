import type { JSX } from 'preact';
import type { Program } from '../../../sim/analysis/genomes/messages.ts';
import type { OrganRole } from '../../../sim/worlds/bots/messages.ts';
import { DrawingIcon } from '../../ui/drawing.tsx';
import { DRAWINGS } from './artwork.ts';
import { FlowChart } from './flow-chart.tsx';
import { Genes } from './genome-grid.tsx';

const ROLES: Readonly<Record<OrganRole, string>> = {
  idle: 'Idle organ',
  leaf: 'Leaf',
  muscle: 'Muscle',
  jaw: 'Jaw',
  spike: 'Spike',
};

const LIST = new Intl.ListFormat('en-GB');

interface OrganProps {
  readonly role: OrganRole;
  readonly where: string;
  /** A simple organ has none. */
  readonly program: Program | null | undefined;
  readonly isCharted: boolean;
  readonly pointer?: number;
  readonly runs?: readonly number[];
}

/** An organ may have left its commands behind for good, and is then idle. */
function habitsOf(role: OrganRole, { nodes }: Program): string {
  const labels = new Set(nodes.map(({ label }) => label));
  if (labels.size === 0) return 'Its jumps lead to no command.';
  return role === 'idle' ? 'From here on it only jumps or rests.' : `It can ${LIST.format(labels)}.`;
}

export function Organ({ role, where, program, isCharted, pointer, runs }: OrganProps): JSX.Element {
  return (
    <div class="organ-view">
      <span class="key">
        <DrawingIcon drawing={DRAWINGS[role]} />
        {ROLES[role]}, {where}
      </span>
      {program && <p class="help">{habitsOf(role, program)}</p>}
      {program &&
        (isCharted ? (
          <FlowChart label="The organ’s flow chart" program={program} pointer={pointer} runs={runs} />
        ) : (
          <Genes label="The organ’s genome" genes={program.genes} pointer={pointer} runs={runs} />
        ))}
    </div>
  );
}
