import { existsSync } from 'node:fs';
import { CREATURES } from '../analysis/genomes/creatures.ts';
import { paramsFrom, WatchedDish } from '../analysis/genomes/dish.ts';
import { duel } from '../analysis/genomes/duel.ts';
import { foldedText } from '../analysis/genomes/folding.ts';
import { creatureFrom, readGenomeFile } from '../analysis/genomes/genome-file.ts';
import { knockOut } from '../analysis/genomes/knockout.ts';
import { listingOf } from '../analysis/genomes/listing.ts';
import type { Creature } from '../analysis/genomes/messages.ts';
import { botProgram } from '../analysis/genomes/program.ts';
import { describeLife } from '../analysis/genomes/sentences.ts';
import type { Oversight } from '../analysis/genomes/trials.ts';
import { itemNamed, unknownName, within } from '../core/errors.ts';
import { readParams } from '../core/params.ts';
import { percent } from '../core/words.ts';
import { BOTS_PARAMS, type BotsParams, warningsFor } from '../worlds/bots/params.ts';
import { BOTS_PRESETS } from '../worlds/bots/presets.ts';
import { type WishOptions, wishesOf } from './options.ts';
import { type JsonOption, print, printable, printJson, table, warn } from './print.ts';
import { barLine, StatusLine } from './status-line.ts';

type Options = WishOptions & JsonOption;

const WATCHED_TICKS = 150;
const BAR_CELLS = 20;

function paramsOf(options: Options): BotsParams {
  const { preset: typed = BOTS_PRESETS[0].name, params: settings = {} } = wishesOf(options);
  const preset = itemNamed('preset', typed, BOTS_PRESETS);
  const params = paramsFrom({ ...preset.params, ...readParams(BOTS_PARAMS, settings) });
  for (const warning of warningsFor(params)) warn(warning);
  return params;
}

function creatureOf(given: string, fallbackName: string, params: BotsParams): Creature {
  const isNumbers = /^[\s[({"']*([-+]?\d[\d.]*($|[\s,;\])}"'#])|$)|\[\s*\d+[\s,;]/.test(given);
  if (existsSync(given) || (!isNumbers && /[./\\]/.test(given) && !/[\n{]/.test(given))) {
    return readGenomeFile(given, params);
  }
  const shipped = CREATURES.find(({ name }) => name.toLowerCase() === given.trim().toLowerCase());
  if (shipped) return shipped;
  if (!isNumbers && /^\p{L}[^\n]*$/u.test(given)) {
    throw unknownName(
      'file or creature',
      given,
      CREATURES.map(({ name }) => name.toLowerCase()),
    );
  }
  return within(fallbackName, () => creatureFrom(given, fallbackName, params));
}

async function withProgress<Result>(work: (oversight: Oversight) => Promise<Result>): Promise<Result> {
  const line = new StatusLine();
  try {
    return await work({ onProgress: (share) => line.show((seconds) => barLine(share, seconds)) });
  } finally {
    line.clear();
  }
}

export function explainCommand(given: string, options: Options): void {
  const params = paramsOf(options);
  const { genome, notes } = creatureOf(given, 'The genome', params);
  const program = botProgram(genome, params);
  const { tally } = new WatchedDish(genome, params, 1).run(WATCHED_TICKS);
  const [sentences, listing] = [describeLife(program, { tally, who: 'a colony' }), listingOf(program)];
  if (options.json) {
    printJson({ genome, ...program, sentences, listing, runs: tally.runs });
    return;
  }
  const organs = program.organs.flatMap(({ grownAt, genome: genes, program: inner }) => [
    `# The organ grown at gene ${grownAt} has the genes ${genes.join(' ')}.`,
    ...(inner?.nodes ?? []).map(({ position, label, branches }) => {
      const ways = branches.map(({ label, to }) => `${label || 'then'} → ${to ?? 'nowhere'}`);
      return `#   ${position}: ${[label, ...ways].join('; ')}`;
    }),
  ]);
  // All but the listing is comment, so that the output can be saved, edited and read again.
  const heading = [
    ...(notes ? notes.split(/\r\n|[\n-\r\x85\u2028\u2029]/) : []),
    ...sentences,
    '',
    'With its jumps folded away:',
    ...foldedText(program).split('\n'),
    'Gene by gene:',
  ].map((line) => `# ${printable(line)}`.trimEnd());
  print([...heading, listing, ...organs].join('\n').trimEnd());
}

export async function knockoutCommand(given: string, options: Options): Promise<void> {
  const params = paramsOf(options);
  const { genome } = creatureOf(given, 'The genome', params);
  const result = await withProgress((oversight) => knockOut(genome, params, oversight));
  if (options.json) {
    printJson({ genome, ...result });
    return;
  }
  const { genes, nodes } = botProgram(genome, params);
  const rows = result.tested.map((position) => {
    const effect = result.effects[position];
    const what = nodes.find((node) => node.position === position)?.label ?? genes[position].role;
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

export async function duelCommand(first: string, second: string, options: Options): Promise<void> {
  const params = paramsOf(options);
  const rivals = [creatureOf(first, 'The first genome', params), creatureOf(second, 'The second genome', params)];
  const result = await withProgress((oversight) => duel(rivals[0], rivals[1], params, oversight));
  if (options.json) {
    printJson(result);
    return;
  }
  const names = rivals.map(({ name }) => printable(name));
  const rows = result.rounds.map(({ seed, isSwapped, survivors }) => [
    String(seed),
    names[Number(isSwapped)],
    ...survivors.map(String),
  ]);
  const shares = ['Share', '', ...result.shares.map(percent)];
  print(`${printable(result.summary)}\n\n${table([['Seed', 'In the west', ...names], ...rows, shares])}`);
}
