// A genome as a grid that tells commands, jumps, operands, organ genes, traits and unread genes apart.

import { ArrowUp } from 'lucide-preact';
import type { JSX, TargetedFocusEvent, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { GeneFacts, GeneRole, Genome, Knockout } from '../../sim/genetics/messages.ts';
import { capitalised, counted, percent } from '../format.ts';
import { useAnswer } from '../ui/answers.ts';
import { ARROW_STEPS } from '../ui/arrows.ts';
import { CommandIcon, hueOf, TraitIcon } from './command-style.tsx';
import { worldConditions } from './conditions.ts';

const COLUMNS = 8;

const ROLES: Readonly<Record<Exclude<GeneRole, 'command'>, readonly [name: string, help: string]>> = {
  jump: ['Jump', 'Moves the pointer on by its value.'],
  operand: ['Operand', 'Gives the command before it a direction, or another value.'],
  organ: ['Organ gene', 'Is copied into an organ, and read there.'],
  trait: ['Trait', 'Says what kind of creature it is.'],
  unread: ['Unread', 'Nothing ever reads it.'],
};

interface GenesProps {
  readonly label: string;
  readonly genes: readonly GeneFacts[];
  readonly pointer?: number | null;
  readonly marked?: ReadonlySet<number>;
  readonly runs?: readonly number[];
  /** Paints the genes by the harm that their loss does. */
  readonly knockout?: Knockout;
  /** Stands under the grid until a gene is pointed at. */
  readonly hint?: string;
  /** Makes each gene a field. */
  onEdit?(position: number, text: string): void;
}

const change = (effect: number): string => (effect >= 0.005 ? '+' : '') + percent(effect).replace('-', '−');

function describe({ genes, runs, knockout }: GenesProps, position: number): string {
  const { value, role, meaning } = genes[position];
  return [
    `Gene ${position} is ${value}. ${meaning}`,
    runs && (role === 'command' || role === 'jump') && `Run ${counted(runs[position] ?? 0, 'time')}.`,
    knockout?.tested.includes(position) && `Disabled, it changes the colony by ${change(knockout.effects[position])}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function GeneIcon({ command, direction, trait }: GeneFacts): JSX.Element | null {
  if (trait) return <TraitIcon trait={trait} size={11} />;
  if (command) return <CommandIcon command={command} size={11} />;
  return direction === null ? null : <ArrowUp size={10} style={{ rotate: `${direction * 45}deg` }} />;
}

export function Genes(props: GenesProps): JSX.Element {
  const { label, genes, pointer, marked, runs, knockout, hint, onEdit } = props;
  const [focused, setFocused] = useState(0);
  const [shown, setShown] = useState<number | null>(null);
  const mostRuns = Math.max(1, ...(runs ?? []));
  const moveFocus = (event: TargetedKeyboardEvent<HTMLOListElement>): void => {
    const step = ARROW_STEPS[event.key];
    const next = step && event.currentTarget.children[focused + step.x + step.y * COLUMNS];
    if (!next) return;
    event.preventDefault();
    next.querySelector<HTMLElement>('button, input')?.focus();
  };
  return (
    <>
      <ol class="genes" aria-label={label} onKeyDown={moveFocus} onPointerLeave={() => setShown(null)}>
        {genes.map((gene, position) => {
          const effect = knockout?.tested.includes(position) ? knockout.effects[position] : null;
          const tone = effect === null ? gene.role : effect < 0 ? 'harmed' : 'helped';
          const text = describe(props, position);
          const control = {
            tabIndex: position === focused ? 0 : -1,
            title: hint === undefined ? text : undefined,
            onFocus: ({ currentTarget }: TargetedFocusEvent<HTMLElement>): void => {
              setFocused(position);
              setShown(position);
              if (currentTarget instanceof HTMLInputElement) currentTarget.select();
            },
            onBlur: (): void => setShown(null),
          };
          return (
            <li
              key={position}
              class={`gene ${tone}${marked?.has(position) ? ' marked' : ''}`}
              style={{
                ...(effect === null && hueOf(gene.command)),
                '--strength': Math.min(1, Math.abs(effect ?? 0)),
                '--runs': Math.sqrt((runs?.[position] ?? 0) / mostRuns),
              }}
              aria-current={position === pointer}
              onPointerEnter={() => setShown(position)}
            >
              <GeneIcon {...gene} />
              {onEdit ? (
                <input
                  {...control}
                  // The field is updated in place, so that it keeps the focus, and never while it is being typed in.
                  ref={(field) => {
                    if (field && field !== document.activeElement) field.value = String(gene.value);
                  }}
                  inputMode="numeric"
                  aria-label={`Gene ${position}`}
                  aria-description={text}
                  onChange={({ currentTarget }) => onEdit(position, currentTarget.value)}
                />
              ) : (
                <button {...control} type="button" aria-label={text}>
                  {gene.value}
                </button>
              )}
            </li>
          );
        })}
      </ol>
      {hint !== undefined && <p class="help gene-meaning">{shown === null ? hint : describe(props, shown)}</p>}
    </>
  );
}

/** The kinds of gene that occur in a genome. */
export function GeneKey({ genes, knockout }: Pick<GenesProps, 'genes' | 'knockout'>): JSX.Element {
  if (knockout) {
    const steps = [-1, -0.5, 0, 0.5].map((effect) => (
      <span key={effect} class={`gene ${effect < 0 ? 'harmed' : 'helped'}`} style={{ '--strength': Math.abs(effect) }}>
        {change(effect)}
      </span>
    ));
    return (
      <div class="gene-key">
        <span class="help">Colony without it</span>
        {steps}
      </div>
    );
  }
  const kinds = new Map(genes.toSorted((a, b) => a.value - b.value).map((gene) => [gene.command ?? gene.role, gene]));
  const commands = [...kinds.values()].filter(({ command }) => command);
  return (
    <div class="gene-key">
      {commands.map((gene) => (
        <span key={gene.command} class="gene" style={hueOf(gene.command)}>
          <GeneIcon {...gene} trait={undefined} />
          {capitalised(gene.command ?? '')}
        </span>
      ))}
      {Object.entries(ROLES).map(
        ([role, [name, help]]) =>
          kinds.has(role as GeneRole) && (
            <span key={role} class={`gene ${role}`} title={help}>
              {name}
            </span>
          ),
      )}
    </div>
  );
}

/** A genome, to be looked at only, as the open world would read it. */
export function GenomeGrid({
  genome,
  ...rest
}: Pick<GenesProps, 'label' | 'marked'> & { readonly genome: Genome }): JSX.Element | null {
  const program = useAnswer('explain', { genome, ...worldConditions.value });
  return program ? <Genes genes={program.genes} {...rest} /> : null;
}
