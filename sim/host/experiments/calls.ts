import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Change } from '../../core/changes/messages.ts';
import { isRecord } from '../../core/scene-lists.ts';
import { COMPARISONS, combinationCount, REDUCTIONS } from '../../experiments/plan.ts';
import { readPlanFile, writePlanFile } from '../../experiments/plan-file.ts';
import { startAt } from '../../experiments/start.ts';
import { type CallSet, natural, positive, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import { basisLike, hasOwnLand } from './basis.ts';
import { ExperimentManager } from './manager.ts';
import type { Basis, ExperimentCalls } from './messages.ts';
import { openRun } from './open-run.ts';

const text = z.string();
const ticket = positive;
const form = z.object({
  basis: z.object({
    world: text,
    start: z.nullable(z.object({ id: positive, tick: natural, isOpenWorld: z.boolean() })),
    preset: z.nullable(text),
    size: z.nullable(text),
    params: z.record(text, z.union([z.number(), text, z.boolean()])),
  }),
  ticks: text,
  seeds: text,
  settings: z.array(z.object({ name: text, values: text, tick: text })),
  changes: z._default(
    z.array(
      z.object({
        title: text,
        // The plan's reader checks it.
        change: z.custom<Change>(isRecord),
        numbers: z.array(z.object({ name: text, label: text, value: text })),
        vary: z.record(text, text),
        source: z.nullable(text),
      }),
    ),
    [],
  ),
  measures: z.array(
    z.object({
      name: text,
      reduction: z.enum(REDUCTIONS),
      stat: text,
      per: text,
      comparison: z.enum(COMPARISONS),
      threshold: text,
      from: text,
      to: text,
    }),
  ),
  stop: z._default(z.array(z.object({ stat: text, per: text, comparison: z.enum(COMPARISONS), threshold: text })), []),
  series: z.union([z.boolean(), positive]),
  keepsWorlds: z.boolean(),
});

const managers = new WeakMap<Host, ExperimentManager>();

export const experimentCalls: CallSet<ExperimentCalls> = {
  shapes: {
    experimentBasis: z.object({ sim, isNow: z.boolean() }),
    checkPlan: z.object({ form }),
    openPlan: z.object({ ticket }),
    savePlan: z.object({ ticket, form }),
    experiments: z.null(),
    runExperiment: z.object({ form: z.nullable(form) }),
    stopExperiment: z.null(),
    openExperiment: z.union([z.object({ name: text }), z.object({ ticket })]),
    deleteExperiment: z.object({ name: text }),
    restoreExperiment: z.object({ name: text }),
    exportExperiment: z.object({ ticket }),
    findings: z.object({ id: positive, outcome: natural, across: natural, down: natural, levels: z.array(natural) }),
    openRun: z.object({ run: positive }),
  },
  handlers(host) {
    const manager = managers.get(host) ?? new ExperimentManager(join(host.dataFolder, 'experiments'), host.jobs);
    managers.set(host, manager);
    return {
      experimentBasis: async ({ sim, isNow }) => {
        const withLand = !isNow && (await host.order.settled(sim, hasOwnLand));
        return host.order.settled(sim, (session): Basis => {
          if (!isNow) return basisLike(session, withLand, (start) => manager.hold(start, false));
          const { world } = session.simulation;
          return {
            world: world.kind.name,
            start: manager.hold(startAt(world), true),
            preset: null,
            size: null,
            params: {},
          };
        });
      },
      checkPlan({ form }) {
        const plan = manager.planOf(form);
        return { combinations: combinationCount(plan), seeds: plan.seeds.length };
      },
      openPlan: ({ ticket }) => manager.formOf(readPlanFile(host.pathOf(ticket))),
      savePlan: ({ ticket, form }) => ({ startFile: writePlanFile(host.pathOf(ticket), manager.planOf(form)) }),
      experiments: () => manager.state,
      runExperiment: ({ form }) => manager.run(form),
      stopExperiment: () => manager.stop(),
      openExperiment: (which) =>
        manager.open('name' in which ? manager.keptFolder(which.name) : host.pathOf(which.ticket)),
      deleteExperiment: ({ name }) => manager.delete(name),
      restoreExperiment: ({ name }) => manager.restore(name),
      exportExperiment: ({ ticket }) => host.jobs.start(({ signal }) => manager.export(host.pathOf(ticket), signal)),
      findings: ({ id, ...slice }) => (manager.shown.id === id ? manager.shown.findings(slice) : null),
      openRun: ({ run }) => host.jobs.start((job) => openRun(host, manager.shown.results, run, job)),
    };
  },
};
