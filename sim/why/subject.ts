// From a family as the user names it to what the replays need to know of it.
import type { Clade, Descent } from '../core/descent.ts';
import { InputError, unknownName } from '../core/errors.ts';
import { formatCount } from '../core/numbers.ts';
import { isGenetic } from '../genetics/genetics.ts';
import type { Simulation } from '../history/simulation.ts';
import type { Subject } from './past.ts';

/** A family's rise is over once it has this much of the share that it was to reach. */
const NEAR_PEAK = 0.9;

/** By its name in any letter case, or else by the one that it had before it was renamed, or by its number. */
function cladeOf({ clades }: Descent, wanted: string | number, tick: number): Clade {
  const families = clades.filter(({ family }) => family);
  const typed = String(wanted).trim().toLowerCase();
  const named = typeof wanted === 'string' && families.find(({ label }) => label.toLowerCase() === typed);
  const original = families.find(({ family }) => family?.originalName.toLowerCase() === typed);
  const found = named || (typeof wanted === 'string' && original) || families.find(({ id }) => String(id) === typed);
  if (found) return found;
  if (families.length === 0) throw new InputError(`By tick ${formatCount(tick)} no family has been named.`);
  if (typeof wanted === 'number') throw new InputError(`At tick ${formatCount(tick)} it is not among the families.`);
  throw unknownName(
    'family',
    wanted,
    families.map(({ label }) => label),
  );
}

export function subjectOf({ world, history, position }: Simulation, family: string | number): Subject {
  const { kind, setup } = world;
  const descent = world.descent?.();
  if (!isGenetic(kind) || !descent) throw new InputError(`A ${kind.name} world has no families with genes to replay.`);
  const { label, shares, family: facts } = cladeOf(descent, family, setup.tick) as Required<Clade>;
  const near = NEAR_PEAK * Math.max(...shares);
  return {
    path: history.path,
    branch: position.branch,
    name: label,
    founder: facts.founder,
    parent: facts.parent,
    trade: kind.genetics.instructions(setup.params).tradeOf?.(facts.founder.genome).name ?? null,
    peak: facts.peak.tick,
    top: Math.max(facts.founder.born, descent.ticks[shares.findIndex((share) => share >= near)]),
  };
}
