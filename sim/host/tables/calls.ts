import { basename } from 'node:path';
import * as z from 'zod/mini';
import { TICK_LABELS } from '../../export/messages.ts';
import type { TableOptions } from '../../export/tables/read.ts';
import { tableNamed, tablesOf } from '../../export/tables/registry.ts';
import { readRange } from '../../export/tables/stretch.ts';
import type { TableInput, Task } from '../../export/tables/table-worker.ts';
import { tempFile, writeAtomically } from '../../files/replace.ts';
import type { Simulation } from '../../history/simulation.ts';
import type { JobContext } from '../../jobs/job-list.ts';
import { runInWorker } from '../../jobs/thread.ts';
import { type CallSet, type Handlers, name, natural, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { TableCalls, TableRequest } from './messages.ts';

const typed = z.optional(name);
const request = z.object({ sim, what: name, from: typed, to: typed, every: typed });
const ancestor = z.object({
  born: natural,
  place: natural,
  depth: natural,
  genome: z.array(natural),
  family: z.nullable(z.object({ id: natural, name: z.string() })),
  holders: natural,
});

const shapes: CallSet<TableCalls>['shapes'] = {
  tables: z.object({ sim }),
  checkTable: request,
  exportTable: z.extend(request, { ticket: natural, isNewick: z.boolean() }),
  readTable: request,
  refillLine: z.object({ sim, kept: z.array(ancestor) }),
};

function optionsOf({ world, history, position }: Simulation, { what, from, to, every }: TableRequest): TableOptions {
  const spec = tableNamed(what);
  if ('ofStretch' in spec) {
    const ticks = { from, to: to ?? position.tick, every: every ?? spec.every };
    return readRange(history, position.branch, ticks, TICK_LABELS);
  }
  const followed = world.selection();
  return { at: position.tick, follow: followed?.alive ? `${followed.x},${followed.y}` : undefined };
}

const inWorker = <Result>(
  { history, position }: Simulation,
  task: Task,
  { signal, report }: JobContext<never>,
): Promise<Result> =>
  runInWorker<Result, number>(
    'table',
    { source: history.path, branch: position.branch, ...task } satisfies TableInput,
    {
      signal,
      onProgress: (share) => report({ share }),
    },
  );

function handlers(host: Host): Handlers<TableCalls> {
  return {
    tables: ({ sim }) =>
      tablesOf(host.session(sim).simulation.world.kind).map((spec) => ({
        name: spec.name,
        label: spec.label,
        help: spec.help,
        isStretch: 'ofStretch' in spec,
        every: 'ofStretch' in spec ? spec.every : undefined,
        isTree: 'isTree' in spec,
      })),
    checkTable: ({ sim, ...asked }) => void optionsOf(host.committed(sim), asked),
    exportTable: ({ sim, ticket, isNewick, ...asked }) => {
      const simulation = host.committed(sim);
      const task = { what: asked.what, options: optionsOf(simulation, asked) };
      const path = host.pathOf(ticket);
      return host.jobs.start(
        (context) =>
          writeAtomically(path, tempFile, (temp) =>
            inWorker(simulation, { ...task, out: { path: temp, isNewick } }, context),
          ),
        { loss: `The table ${basename(path)} is not finished, and will not be written.` },
      );
    },
    readTable: ({ sim, ...asked }) => {
      const simulation = host.committed(sim);
      const task = { what: asked.what, options: optionsOf(simulation, asked) };
      return host.jobs.start((context) => inWorker(simulation, task, context));
    },
    refillLine: ({ sim, kept }) => {
      const simulation = host.committed(sim);
      return host.jobs.start((context) => inWorker(simulation, { kept }, context));
    },
  };
}

export const tableCalls: CallSet<TableCalls> = { shapes, handlers };
