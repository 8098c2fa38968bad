import { join } from 'node:path';
import * as z from 'zod/mini';
import { COMPARISONS, combinationCount, REDUCTIONS } from '../../experiments/plan.ts';
import { readPlanFile, writePlanFile } from '../../experiments/plan-file.ts';
import { startAt } from '../../experiments/start.ts';
import { type CallSet, natural, positive, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import { basisLike } from './drafts.ts';
import { Lab } from './lab.ts';
import type { Basis, ExperimentCalls } from './messages.ts';
import { openRun } from './open-run.ts';

const text = z.string();
const ticket = positive;
const draft = z.object({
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
  series: z.union([z.boolean(), positive]),
  keepsWorlds: z.boolean(),
});

const labs = new WeakMap<Host, Lab>();

export const experimentCalls: CallSet<ExperimentCalls> = {
  shapes: {
    experimentBasis: z.object({ sim, isNow: z.boolean() }),
    checkPlan: z.object({ draft }),
    openPlan: z.object({ ticket }),
    savePlan: z.object({ ticket, draft }),
    lab: z.null(),
    runExperiment: z.object({ draft: z.nullable(draft) }),
    stopExperiment: z.null(),
    openExperiment: z.union([z.object({ name: text }), z.object({ ticket })]),
    deleteExperiment: z.object({ name: text }),
    restoreExperiment: z.object({ name: text }),
    exportExperiment: z.object({ ticket }),
    findings: z.object({ id: positive, outcome: natural, across: natural, down: natural, levels: z.array(natural) }),
    openRun: z.object({ run: positive }),
  },
  handlers(host) {
    const lab = labs.get(host) ?? new Lab(join(host.dataFolder, 'experiments'), host.jobs);
    labs.set(host, lab);
    return {
      experimentBasis: ({ sim, isNow }) =>
        host.settled(sim, ({ simulation: { world }, info }): Basis => {
          if (!isNow) return basisLike(world, info.preset);
          return { world: info.world, start: lab.hold(startAt(world), true), preset: null, size: null, params: {} };
        }),
      checkPlan({ draft }) {
        const plan = lab.planOf(draft);
        return { combinations: combinationCount(plan), seeds: plan.seeds.length };
      },
      openPlan: ({ ticket }) => lab.draftOf(readPlanFile(host.pathOf(ticket))),
      savePlan: ({ ticket, draft }) => ({ startFile: writePlanFile(host.pathOf(ticket), lab.planOf(draft)) }),
      lab: () => lab.state,
      runExperiment: ({ draft }) => lab.run(draft),
      stopExperiment: () => lab.stop(),
      openExperiment: (which) => lab.open('name' in which ? lab.keptFolder(which.name) : host.pathOf(which.ticket)),
      deleteExperiment: ({ name }) => lab.delete(name),
      restoreExperiment: ({ name }) => lab.restore(name),
      exportExperiment: ({ ticket }) => host.jobs.start(({ signal }) => lab.export(host.pathOf(ticket), signal)),
      findings: ({ id, ...slice }) => (lab.shown.id === id ? lab.shown.findings(slice) : null),
      openRun: ({ run }) => host.jobs.start((job) => openRun(host, lab.shown.results, run, job)),
    };
  },
};
