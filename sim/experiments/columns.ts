import { strainStat } from '../core/strains/messages.ts';
import { kindNamed } from '../worlds/registry.ts';
import { factorsOf, type Plan } from './plan.ts';

export const worldStatColumns = ({ world }: Plan): string[] => kindNamed(world).stats.map(({ name }) => name);

/** The world's statistics, then the count of each strain. */
export const statColumns = (plan: Plan): string[] => [...worldStatColumns(plan), ...plan.strains.map(strainStat)];

/** A run's outcomes: its last statistics, then its measures. */
export const outcomeColumns = (plan: Plan): string[] => [
  ...statColumns(plan),
  ...plan.measures.map(({ name }) => name),
];

/** A parameter with the same name as a statistic gets the suffix `_param`. */
export function factorColumns(plan: Plan): string[] {
  const stats = statColumns(plan);
  return factorsOf(plan).map(({ name, change, tick }) => {
    if (tick !== null) return `${name}_at_${tick}`;
    if (change !== null) return `${name}_in_change_${change + 1}`;
    return stats.includes(name) ? `${name}_param` : name;
  });
}

export const resultColumns = (plan: Plan): string[] => [
  'run',
  'seed',
  ...factorColumns(plan),
  'tick',
  'digest',
  ...outcomeColumns(plan),
];
