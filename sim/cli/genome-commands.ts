import { existsSync } from 'node:fs';
import { InputError, itemNamed, unknownName, within } from '../core/errors.ts';
import { type Params, readParams } from '../core/params.ts';
import { describeCoefficient } from '../core/strains/messages.ts';
import { percent } from '../core/words.ts';
import { creatureFrom, kindOfGenome, kindOfGenomeFile, readGenomeFile, worldLine } from '../files/genome-file.ts';
import { shippedCreatures } from '../genetics/creatures.ts';
import { isIgnoredInDish, observeColony } from '../genetics/dish.ts';
import { duel } from '../genetics/duel.ts';
import { foldedText } from '../genetics/folding.ts';
import { type Conditions, conditionsOf, type GeneticKind } from '../genetics/genetics.ts';
import { knockOut } from '../genetics/knockout.ts';
import { listingOf } from '../genetics/listing.ts';
import type { Creature, Genome, Knockout } from '../genetics/messages.ts';
import { programOf } from '../genetics/program.ts';
import { describeLife } from '../genetics/sentences.ts';
import type { JobOptions } from '../jobs/job.ts';
import { GENETIC_KINDS, geneticKindNamed } from '../worlds/registry.ts';
import { type WorldFlags, worldOptionsOf } from './options.ts';
import { type JsonOption, print, printable, printJson, table, warn } from './print.ts';
import { barLine, StatusLine } from './status-line.ts';

type Options = WorldFlags & JsonOption & { readonly world?: string };

const WATCHED_TICKS = 150;
const BAR_CELLS = 20;

const isNumbers = (given: string): boolean =>
  /^[\s[({"']*([-+]?\d[\d.]*($|[\s,;\])}"'#])|$)|\[\s*\d+[\s,;]/.test(given);

const isFile = (given: string): boolean =>
  existsSync(given) || (!isNumbers(given) && /[./\\]/.test(given) && !/[\n{]/.test(given));

const isNamed = (given: string, { name }: { readonly name: string }): boolean =>
  name.toLowerCase() === given.trim().toLowerCase();

/** Undefined where the genome does not show what world it is for. */
function kindOf(given: string): GeneticKind | undefined {
  if (isFile(given)) return kindOfGenomeFile(given);
  const shipping = GENETIC_KINDS.find(({ genetics }) => genetics.creatures.some((each) => isNamed(given, each)));
  return shipping ?? within('The genome', () => kindOfGenome(given));
}

function kindFor(genomes: readonly string[], { world }: Options): GeneticKind {
  const named = world === undefined ? undefined : geneticKindNamed(world);
  const own = [...new Set(genomes.flatMap((given) => kindOf(given) ?? []))];
  if (!named && own.length > 1) {
    throw new InputError(`One genome is for the world ${own[0].name}, and the other for ${own[1].name}.`);
  }
  const kind = named ?? own.at(0) ?? GENETIC_KINDS[0];
  for (const other of own) {
    if (other !== kind) warn(`A genome for the world ${other.name} is read as one for ${kind.name}.`);
  }
  return kind;
}

const settingsOf = (kind: GeneticKind, options: Options): Params =>
  readParams(kind.params, worldOptionsOf(options).params ?? {});

/** `honoured` are the parameters that the command takes as they are set, though a dish has its own. */
function conditionsFrom(genomes: readonly string[], options: Options, honoured: readonly string[] = []): Conditions {
  const kind = kindFor(genomes, options);
  const { preset: typed = kind.presets[0].name } = worldOptionsOf(options);
  const settings = settingsOf(kind, options);
  const preset = itemNamed('preset', typed, kind.presets);
  const conditions = conditionsOf(kind, { ...preset.params, ...settings });
  for (const name of Object.keys(settings).filter(
    (each) => !honoured.includes(each) && isIgnoredInDish(conditions, each),
  )) {
    warn(`warning: ${name} has no effect here, since the dish has its own.`);
  }
  for (const warning of kind.warnings(conditions.params)) warn(warning);
  return conditions;
}

function creatureOf(given: string, fallbackName: string, { kind, instructions }: Conditions): Creature {
  if (isFile(given)) return readGenomeFile(given, instructions);
  const creatures = [kind, ...GENETIC_KINDS.filter((each) => each !== kind)].flatMap(shippedCreatures);
  const shipped = creatures.find((each) => isNamed(given, each));
  if (shipped) return shipped;
  if (!isNumbers(given) && /^\p{L}[^\n]*$/u.test(given)) {
    throw unknownName(
      'file or creature',
      given,
      creatures.map(({ name }) => name.toLowerCase()),
    );
  }
  return within(fallbackName, () => creatureFrom(given, fallbackName, instructions));
}

export async function withProgress<Result>(work: (job: JobOptions) => Promise<Result>): Promise<Result> {
  const line = new StatusLine();
  try {
    return await work({ onProgress: (share) => line.show((seconds) => barLine(share, seconds)) });
  } finally {
    line.clear();
  }
}

export function explainCommand(given: string, options: Options): void {
  const conditions = conditionsFrom([given], options);
  const { genome, notes } = creatureOf(given, 'The genome', conditions);
  const { instructions } = conditions;
  const program = programOf(genome, instructions);
  const colony = observeColony(conditions, genome, 1);
  colony.run(WATCHED_TICKS);
  const { activity } = colony;
  const sentences = describeLife(program, instructions, { activity, who: 'a colony' });
  const listing = listingOf(program, instructions);
  if (options.json) {
    printJson({ genome, ...program, sentences, listing, runs: activity.runs });
    return;
  }
  // Where the listing names each organ in full, there is no more to say of them.
  const organs = (instructions.organs?.isToldByRole ? [] : program.organs).flatMap(
    ({ grownAt, genome: genes, program: inner }) => [
      `# The organ grown at gene ${grownAt} has the genes ${genes.join(' ')}.`,
      ...(inner?.nodes ?? []).map(({ position, label, branches }) => {
        const ways = branches.map(({ label, to }) => `${label || 'then'} → ${to ?? 'nowhere'}`);
        return `#   ${position}: ${[label, ...ways].join('; ')}`;
      }),
    ],
  );
  // All but the listing is comment, so that the output can be saved, edited and read again.
  const heading = [
    ...(conditions.kind === GENETIC_KINDS[0] ? [] : [worldLine(conditions.kind)]),
    ...(notes ? notes.split(/\r\n|[\n-\r\x85\u2028\u2029]/) : []),
    ...sentences,
    '',
    'With its jumps folded away:',
    ...foldedText(program, instructions).split('\n'),
    'Gene by gene:',
  ].map((line) => `# ${printable(line)}`.trimEnd());
  print([...heading, listing, ...organs].join('\n').trimEnd());
}

export function printKnockout(genome: Genome, result: Knockout, conditions: Conditions): void {
  const { genes, nodes } = programOf(genome, conditions.instructions);
  const rows = result.tested.map((position) => {
    const effect = result.effects[position];
    const { role, trait } = genes[position];
    const what = nodes.find((node) => node.position === position)?.label ?? trait ?? role;
    const change = `${effect >= 0.005 ? '+' : ''}${percent(effect)}`.padStart(6);
    return [
      String(position),
      String(genome[position]),
      what,
      change,
      '█'.repeat(Math.max(0, Math.round(-effect * BAR_CELLS))),
    ];
  });
  print(`${result.summary}\n\n${table([['Gene', 'Value', 'What it is', 'Colony', 'Harm'], ...rows])}`);
}

export async function knockoutCommand(given: string, options: Options): Promise<void> {
  const conditions = conditionsFrom([given], options);
  const { genome } = creatureOf(given, 'The genome', conditions);
  const result = await withProgress((job) => knockOut(genome, conditions, job));
  if (options.json) printJson({ genome, ...result });
  else printKnockout(genome, result, conditions);
}

export async function duelCommand(first: string, second: string, options: Options): Promise<void> {
  const conditions = conditionsFrom([first, second], options, ['mutationRate']);
  const mutationRate = Number(settingsOf(conditions.kind, options).mutationRate ?? 0);
  const rivals = [
    creatureOf(first, 'The first genome', conditions),
    creatureOf(second, 'The second genome', conditions),
  ];
  const result = await withProgress((job) => duel(rivals[0], rivals[1], conditions, { ...job, mutationRate }));
  if (options.json) {
    printJson(result);
    return;
  }
  const names = rivals.map(({ name }) => printable(name));
  const rows = result.rounds.map(({ seed, isSwapped, survivors }) => [
    String(seed),
    isSwapped ? 'swapped' : 'as sown',
    ...survivors.map(String),
  ]);
  const shares = ['Share', '', ...result.shares.map(percent)];
  const { value, interval } = describeCoefficient(result.selection);
  print(printable(result.summary));
  print(`Selection on ${names[0]} against ${names[1]}: ${value} a generation (95% interval ${interval}).`);
  print(`\n${table([['Seed', 'Places', ...names], ...rows, shares])}`);
}
