// The traits, and the commands in words that are true of each trade. The numbers stay those of commands.ts.
import { Candy, PawPrint, Utensils } from 'lucide';
import type { CommandSpec, CommandTable, OutcomeSpec, TraitTable } from '../../genetics/instruction-set.ts';
import { lacking, TARGET, WILD_COMMANDS } from './commands.ts';
import type { WildParams } from './params.ts';
import { FIRST_GRAZER, FIRST_HUNTER, FLAVOUR_GENE, PALATE_GENE, TRADE_GENE, type Trade } from './traits.ts';

export const WILD_TRAITS = {
  trade: {
    gene: TRADE_GENE,
    names: {
      plant: { from: 0, value: 0 },
      grazer: { from: FIRST_GRAZER, value: 40 },
      hunter: { from: FIRST_HUNTER, value: 56 },
    },
    help: 'A plant lives on light, a grazer on leaves, and a hunter on grazers.',
    icon: PawPrint,
  },
  flavour: { gene: FLAVOUR_GENE, synonyms: ['flavor'], help: 'How a plant tastes, on a circle of 64.', icon: Candy },
  palate: { gene: PALATE_GENE, help: 'The flavour that a grazer digests best.', icon: Utensils },
} as const satisfies TraitTable;

type Spec = CommandSpec<WildParams>;
type OutcomeWords = Readonly<Record<string, Partial<OutcomeSpec<WildParams>>>>;

const reworded = (spec: Spec, words: Partial<Spec>, outcomes: OutcomeWords = {}): Spec => ({
  ...spec,
  ...words,
  outcomes: Object.fromEntries(
    Object.entries(spec.outcomes).map(([name, outcome]) => [name, { ...outcome, ...outcomes[name] }]),
  ),
});

/** A command that always has its first outcome. */
function futile(spec: Spec, who: string, verb: string = spec.verb): Spec {
  const [outcome] = Object.keys(spec.outcomes);
  return reworded(
    spec,
    { verb, isFutile: true, possibleOutcomes: () => [outcome], help: `It comes to nothing: ${who} cannot ${verb}.` },
    { [outcome]: { narration: `tries to ${verb}`, hindrance: () => `${who} cannot`, hasNoTarget: true } },
  );
}

/** By the target's name: what this trade finds. It never finds a target that is left out. */
function seeking(finds: Readonly<Record<string, string>>): Spec {
  const found = (target: number): string | undefined => finds[TARGET.names[target]];
  return reworded(WILD_COMMANDS.seek, {
    operand: { ...TARGET, inWords: (target) => found(target) ?? `${TARGET.names[target]}s` },
    possibleOutcomes: (target) => (found(target) ? undefined : ['none']),
  });
}

export const ANIMALS_CANNOT = 'live on light';

const { move, bite, photosynthesise, breed, bud } = WILD_COMMANDS;

const animalCommands = (who: string): CommandTable<WildParams> => ({
  ...WILD_COMMANDS,
  photosynthesise: futile(photosynthesise, who, ANIMALS_CANNOT),
  bud: futile(bud, who),
});

interface TradeWords {
  readonly traits: readonly (keyof typeof WILD_TRAITS)[];
  readonly commands: CommandTable<WildParams>;
  readonly company?: string;
  introduce(genome: ArrayLike<number>): string;
}

export const TRADE_WORDS: Readonly<Record<Trade, TradeWords>> = {
  plant: {
    traits: ['trade', 'flavour'],
    introduce: (genome) => `A plant of flavour ${genome[FLAVOUR_GENE]}.`,
    commands: {
      ...WILD_COMMANDS,
      move: futile(move, 'a plant'),
      bite: futile(bite, 'a plant'),
      seek: seeking({ threat: 'grazers', 'own-trade': 'other plants' }),
      breed: reworded(
        breed,
        { verb: 'scatter seeds', habit: 'scatters seeds' },
        {
          failed: { narration: 'tries to seed', hindrance: lacking('birthCost', 'the seed finds no room') },
          born: { narration: 'casts a seed, which takes root', hasNoTarget: true },
        },
      ),
    },
  },
  grazer: {
    traits: ['trade', 'palate'],
    company: 'among grass and hunters',
    introduce: (genome) => `A grazer with a taste for flavour ${genome[PALATE_GENE]}.`,
    commands: {
      ...animalCommands('a grazer'),
      seek: seeking({ meal: 'leaves', threat: 'hunters', 'own-trade': 'other grazers' }),
      bite: reworded(
        bite,
        { verb: 'graze', habit: 'grazes @', possibleOutcomes: () => ['nothing', 'bot', 'self'] },
        { bot: { narration: 'bites @, and grazes a plant', energySource: 'plants' } },
      ),
    },
  },
  hunter: {
    traits: ['trade'],
    company: 'among grass and grazers',
    introduce: () => 'A hunter.',
    commands: {
      ...animalCommands('a hunter'),
      seek: seeking({ meal: 'prey', 'own-trade': 'other hunters' }),
      bite: reworded(bite, {}, { bot: { narration: 'bites @, into a grazer', energySource: 'grazers' } }),
      breed: reworded(breed, {}, { failed: { hindrance: lacking('birthCost', 'has no room, or a rival is near') } }),
    },
  },
};
