import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import {
  creatureFrom,
  kindOfGenome,
  kindOfGenomeFile,
  LONGEST_NOTES,
  readGenomeFile,
  writeGenomeFile,
} from '../../files/genome-file.ts';
import { assemble } from '../../genetics/assemble.ts';
import { duel } from '../../genetics/duel.ts';
import { foldedText } from '../../genetics/folding.ts';
import { type Conditions, conditionsOf } from '../../genetics/genetics.ts';
import { GENES } from '../../genetics/genome.ts';
import { knockOut } from '../../genetics/knockout.ts';
import { listingOf } from '../../genetics/listing.ts';
import { programOf } from '../../genetics/program.ts';
import { describeLife } from '../../genetics/sentences.ts';
import type { JobOptions } from '../../jobs/job.ts';
import { geneticKindNamed } from '../../worlds/registry.ts';
import { between, type CallSet, type Handlers, name, natural, options } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { Job } from '../messages.ts';
import { LibraryFolder } from './library.ts';
import { LiveDish, LiveRound } from './live-dish.ts';
import type { NamedConditions, WorkbenchCalls } from './messages.ts';

const MOST_DISH_TICKS = 50;

const gene = between(0, GENES - 1);
const genome = z.array(gene).check(z.length(GENES));
const world = z.string();
const under = { world, params: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])) };
const text = z.string().check(z.maxLength(LONGEST_NOTES));
const creature = { name, notes: text, genome, source: text, world: z.optional(world) };
/** An id is used as a file name, so it must not be a path. */
const id = z.string().check(z.regex(/^[^./\\:][^/\\:]*$/), z.maxLength(200));
const rivals = z.array(z.object({ name, genome })).check(z.length(2));
const count = z.number();
const activity = z.object({ turns: count, children: count, runs: z.array(count), energy: z.record(z.string(), count) });

const shapes: CallSet<WorkbenchCalls>['shapes'] = {
  explain: z.object({
    ...under,
    genome,
    pointer: z.optional(gene),
    seen: z.optional(z.object({ activity, who: name })),
  }),
  explainOrgan: z.object({ ...under, genome: z.array(gene).check(z.maxLength(GENES)), pointer: gene }),
  programText: z.object({ ...under, genome, source: z.string() }),
  foldedText: z.object({ ...under, genome }),
  assemble: z.object({ ...under, text: z.string() }),
  readCreature: z.object({ ...under, text: z.string() }),
  dish: z.object({ ...under, genome, seed: natural, ticks: between(0, MOST_DISH_TICKS) }),
  knockout: z.object({ ...under, genome }),
  duel: z.object({ ...under, rivals }),
  duelRound: z.object({
    ...under,
    rivals,
    seed: natural,
    isSwapped: z.boolean(),
    showing: name,
    ticks: between(0, MOST_DISH_TICKS),
  }),
  library: z.object({ world }),
  keepCreature: z.object({ ...creature, id }),
  dropCreature: z.object({ id }),
  importCreature: z.object({ ...under, ticket: natural }),
  exportCreature: z.object({ ...creature, ticket: natural }),
  foundWorld: z.object({ world, founders: z.array(genome).check(z.minLength(1)), options }),
};

const dish = new LiveDish();
const round = new LiveRound();

const conditionsFor = ({ world, params }: NamedConditions): Conditions => conditionsOf(geneticKindNamed(world), params);

function handlers(host: Host): Handlers<WorkbenchCalls> {
  const library = new LibraryFolder(host.dataFolder);
  const inBackground = <Result>(work: (options: JobOptions) => Promise<Result>): Job<Result> =>
    host.jobs.start(({ signal, report }) => work({ signal, onProgress: (share) => report({ share }) }));
  return {
    explain: ({ genome, pointer, seen, ...named }) => {
      const { instructions } = conditionsFor(named);
      const program = programOf(genome, instructions, pointer);
      return { ...program, sentences: describeLife(program, instructions, seen) };
    },
    explainOrgan: ({ genome, pointer, ...named }) => {
      const instructions = conditionsFor(named).instructions.organs?.instructions;
      return instructions ? programOf(genome, instructions, pointer) : null;
    },
    programText: ({ genome, source, ...named }) => {
      const { instructions } = conditionsFor(named);
      const assembly = assemble(source, instructions);
      const isTrue = !assembly.faults && assembly.genome.join() === genome.join();
      return isTrue ? source : listingOf(programOf(genome, instructions), instructions);
    },
    foldedText: ({ genome, ...named }) => {
      const { instructions } = conditionsFor(named);
      const text = foldedText(programOf(genome, instructions), instructions);
      if (assemble(text, instructions).faults) {
        throw new InputError(`Written out afresh, this program would not fit in ${GENES} genes.`);
      }
      return text;
    },
    assemble: ({ text, ...named }) => assemble(text, conditionsFor(named).instructions),
    readCreature: ({ text, ...named }) => {
      const { kind, instructions } = conditionsFor(named);
      const own = kindOfGenome(text) ?? kind;
      if (own !== kind) throw new InputError(`This genome is for the world “${own.label}”. Open such a world first.`);
      return creatureFrom(text, 'Pasted', instructions);
    },
    dish: ({ genome, seed, ticks, ...named }) => dish.advance(conditionsFor(named), genome, seed, ticks),
    knockout: ({ genome, ...named }) => {
      const conditions = conditionsFor(named);
      return inBackground((options) => knockOut(genome, conditions, options));
    },
    duel: ({ rivals: [first, second], ...named }) => {
      const conditions = conditionsFor(named);
      return inBackground((options) => duel(first, second, conditions, options));
    },
    duelRound: ({ ticks, ...request }) => round.advance(conditionsFor(request), request, ticks),
    library: ({ world }) => library.read(geneticKindNamed(world)),
    keepCreature: ({ id, ...creature }) => library.keep(id, creature),
    dropCreature: ({ id }) => library.drop(id),
    importCreature: ({ ticket, ...named }) => {
      const path = host.pathOf(ticket);
      const world = kindOfGenomeFile(path)?.name ?? named.world;
      const { kind, instructions } = conditionsFor(world === named.world ? named : { world, params: {} });
      return library.add(kind, readGenomeFile(path, instructions));
    },
    exportCreature: ({ ticket, ...creature }) => writeGenomeFile(host.pathOf(ticket), creature),
    foundWorld: ({ world, founders, options }) => {
      const kind = geneticKindNamed(world);
      return host.create({ kind, contents: { founders: kind.genetics.foundersFor?.(founders) ?? founders } }, options);
    },
  };
}

export const workbenchCalls: CallSet<WorkbenchCalls> = { shapes, handlers };
