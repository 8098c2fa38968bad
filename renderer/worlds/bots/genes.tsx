import { Baby, Eye, Footprints, type LucideIcon, Moon, Sprout, Sun, Swords, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GeneView } from '../../../sim/worlds/bots/messages.ts';
import { capitalised } from '../../format.ts';

const ICONS: Readonly<Record<string, LucideIcon | undefined>> = {
  rest: Moon,
  look: Eye,
  move: Footprints,
  bite: Swords,
  photosynthesise: Sun,
  grow: Sprout,
  breed: Baby,
  boost: Zap,
};

interface GenesProps {
  readonly genes: readonly GeneView[];
  readonly pointer: number;
  readonly label: string;
}

export function Genes({ genes, pointer, label }: GenesProps): JSX.Element {
  return (
    <ol class="genes" aria-label={label}>
      {genes.map(({ value, command, help }, position) => {
        const Icon = ICONS[command];
        return (
          <li
            key={position}
            class={`gene ${command}`}
            aria-current={position === pointer}
            title={`Gene ${position}: ${command}. ${help}`}
          >
            {Icon && <Icon size={11} />}
            {value}
          </li>
        );
      })}
    </ol>
  );
}

/** The commands that occur in a genome. */
export function GeneKey({ genes }: Pick<GenesProps, 'genes'>): JSX.Element {
  const commands = new Map(genes.toSorted((a, b) => a.value - b.value).map((gene) => [gene.command, gene.help]));
  return (
    <div class="gene-key">
      {[...commands].map(([command, help]) => {
        const Icon = ICONS[command];
        return (
          Icon && (
            <span key={command} class={`gene ${command}`} title={help}>
              <Icon size={11} />
              {capitalised(command)}
            </span>
          )
        );
      })}
    </div>
  );
}
