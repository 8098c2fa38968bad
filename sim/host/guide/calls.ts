import * as z from 'zod/mini';
import { InputError, quoted } from '../../core/errors.ts';
import { SOURCES } from '../../genetics/accounts/messages.ts';
import { conditionsOf } from '../../genetics/genetics.ts';
import { GENES, type Genome } from '../../genetics/genome.ts';
import { reportFromDishes } from '../../genetics/guide/behaviour.ts';
import { type DishReport, LONGEST_FAMILY_NAME } from '../../genetics/guide/messages.ts';
import { type FamilyName, familyNamesOf, namesByKey, storeFamilyName } from '../../history/family-names.ts';
import type { Simulation } from '../../history/simulation.ts';
import { runInSlices } from '../../jobs/slices.ts';
import { geneticKindNamed } from '../../worlds/registry.ts';
import { between, type CallSet, type Handlers, name, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { GuideCalls } from './messages.ts';

const genome = z.array(between(0, GENES - 1)).check(z.length(GENES));

const shapes: CallSet<GuideCalls>['shapes'] = {
  renameFamily: z.object({ sim, key: z.uint32(), original: name.check(z.minLength(1)), name: z.string() }),
  dishReport: z.object({ sim, genome, parent: z.nullable(genome) }),
};

function checkName({ world, history }: Simulation, { key, name }: FamilyName): void {
  if (name.length > LONGEST_FAMILY_NAME) {
    throw new InputError(`A family’s name may have ${LONGEST_FAMILY_NAME} characters at most.`);
  }
  // In the table of the food web, the sources stand where a family's name does.
  if (SOURCES.some((source) => source === name.toLowerCase()))
    throw new InputError(`${quoted(name)} is a source in the food web.`);
  const living = world.descent?.().clades.map((clade) => ({ key: clade.key, name: clade.label })) ?? [];
  const isTaken = [...living, ...familyNamesOf(history)].some(
    (other) => other.key !== key && other.name.toLowerCase() === name.toLowerCase(),
  );
  if (isTaken) throw new InputError(`Another family is called ${quoted(name)} already.`);
}

function rename(simulation: Simulation, named: FamilyName): void {
  if (named.name !== named.original) checkName(simulation, named);
  simulation.commit((file) => storeFamilyName(file, named));
  for (const { world } of simulation.playhead.all) world.nameFamilies?.(namesByKey(simulation.history));
}

let reportsAsked = 0;

async function dishReport({ world }: Simulation, genome: Genome, parent: Genome | null): Promise<DishReport | null> {
  const conditions = conditionsOf(geneticKindNamed(world.kind.name), world.setup.params);
  const turn = ++reportsAsked;
  let report: DishReport | null = null;
  function* steps(): Generator<void> {
    report = yield* reportFromDishes(conditions, genome, parent);
  }
  await runInSlices(steps(), { shouldStop: () => turn !== reportsAsked });
  return report;
}

function handlers(host: Host): Handlers<GuideCalls> {
  return {
    renameFamily: async ({ sim, key, original, name: typed }) => {
      const name = typed.replace(/\s+/g, ' ').trim() || original;
      await host.order.settled(sim, (session) =>
        session.changeHistory((each) => rename(each, { key, original, name })),
      );
      return name;
    },
    dishReport: ({ sim, genome, parent }) => dishReport(host.midTick(sim).simulation, genome, parent),
  };
}

export const guideCalls: CallSet<GuideCalls> = { shapes, handlers };
