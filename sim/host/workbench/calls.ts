import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { assemble } from '../../analysis/genomes/assemble.ts';
import { paramsFrom } from '../../analysis/genomes/dish.ts';
import { duel } from '../../analysis/genomes/duel.ts';
import { foldedText } from '../../analysis/genomes/folding.ts';
import { creatureFrom, LONGEST_NOTES, readGenomeFile, writeGenomeFile } from '../../analysis/genomes/genome-file.ts';
import { knockOut } from '../../analysis/genomes/knockout.ts';
import { listingOf } from '../../analysis/genomes/listing.ts';
import { botProgram, organProgram } from '../../analysis/genomes/program.ts';
import { describeLife } from '../../analysis/genomes/sentences.ts';
import type { Oversight } from '../../analysis/genomes/trials.ts';
import { InputError } from '../../core/errors.ts';
import { bots } from '../../worlds/bots/index.ts';
import { GENES } from '../../worlds/bots/rules.ts';
import { between, type CallSet, type Handlers, name, natural, wishes } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { Job } from '../messages.ts';
import { LibraryFolder } from './library.ts';
import { LiveDish } from './live-dish.ts';
import type { WorkbenchCalls } from './messages.ts';

const MOST_DISH_TICKS = 50;

const gene = between(0, GENES - 1);
const genome = z.array(gene).check(z.length(GENES));
const params = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));
const text = z.string().check(z.maxLength(LONGEST_NOTES));
const creature = { name, notes: text, genome, source: text };
/** It becomes the name of a file. */
const id = z.string().check(z.regex(/^[^./\\:][^/\\:]*$/), z.maxLength(200));
const count = z.number();
const tally = z.object({
  ...{ turns: count, light: count, bites: count, food: count },
  runs: z.array(count),
  deeds: z.record(z.string(), count),
});

const shapes: CallSet<WorkbenchCalls>['shapes'] = {
  explain: z.object({ params, genome, pointer: z.optional(gene), seen: z.optional(z.object({ tally, who: name })) }),
  explainOrgan: z.object({ params, genome: z.array(gene).check(z.maxLength(GENES)), pointer: gene }),
  programText: z.object({ params, genome, source: z.string() }),
  foldedText: z.object({ params, genome }),
  assemble: z.object({ params, text: z.string() }),
  readCreature: z.object({ params, text: z.string() }),
  dish: z.object({ params, genome, seed: natural, ticks: between(0, MOST_DISH_TICKS) }),
  knockout: z.object({ params, genome }),
  duel: z.object({ params, rivals: z.array(z.object({ name, genome })).check(z.length(2)) }),
  library: z.null(),
  keepCreature: z.object({ ...creature, id }),
  dropCreature: z.object({ id }),
  importCreature: z.object({ params, ticket: natural }),
  exportCreature: z.object({ ...creature, ticket: natural }),
  foundWorld: z.object({ founders: z.array(genome).check(z.minLength(1)), wishes }),
};

const dish = new LiveDish();

function handlers(host: Host): Handlers<WorkbenchCalls> {
  const library = new LibraryFolder(host.dataFolder);
  const inBackground = <Result>(work: (oversight: Oversight) => Promise<Result>): Job<Result> =>
    host.jobs.start(({ signal, report }) => work({ signal, onProgress: (share) => report({ share }) }));
  return {
    explain: ({ genome, params, pointer, seen }) => {
      const program = botProgram(genome, paramsFrom(params), pointer);
      return { ...program, sentences: describeLife(program, seen) };
    },
    explainOrgan: ({ genome, params, pointer }) => organProgram(genome, paramsFrom(params), pointer),
    programText: ({ genome, params, source }) => {
      const assembly = assemble(source, paramsFrom(params));
      const isTrue = !assembly.faults && assembly.genome.join() === genome.join();
      return isTrue ? source : listingOf(botProgram(genome, paramsFrom(params)));
    },
    foldedText: ({ genome, params }) => {
      const text = foldedText(botProgram(genome, paramsFrom(params)));
      if (assemble(text, paramsFrom(params)).faults) {
        throw new InputError(`Written out afresh, this program would not fit in ${GENES} genes.`);
      }
      return text;
    },
    assemble: ({ text, params }) => assemble(text, paramsFrom(params)),
    readCreature: ({ text, params }) => creatureFrom(text, 'Pasted', paramsFrom(params)),
    dish: ({ genome, params, seed, ticks }) => dish.advance(genome, paramsFrom(params), seed, ticks),
    knockout: ({ genome, params }) => {
      const checked = paramsFrom(params);
      return inBackground((oversight) => knockOut(genome, checked, oversight));
    },
    duel: ({ rivals: [first, second], params }) => {
      const checked = paramsFrom(params);
      return inBackground((oversight) => duel(first, second, checked, oversight));
    },
    library: () => library.read(),
    keepCreature: ({ id, ...creature }) => library.keep(id, creature),
    dropCreature: ({ id }) => library.drop(id),
    importCreature: ({ ticket, params }) => {
      const id = randomUUID();
      library.keep(id, readGenomeFile(host.pathOf(ticket), paramsFrom(params)));
      return id;
    },
    exportCreature: ({ ticket, ...creature }) => writeGenomeFile(host.pathOf(ticket), creature),
    foundWorld: ({ founders, wishes }) => host.create({ kind: bots, contents: { founders } }, wishes),
  };
}

export const workbenchCalls: CallSet<WorkbenchCalls> = { shapes, handlers };
