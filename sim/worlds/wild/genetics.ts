// What the assembler, the explanations and the dishes need to know of the wild.
import type { Params } from '../../core/params.ts';
import type { Setup, World } from '../../core/world.ts';
import type { Dish, Founder, Genetics, ObservedDish } from '../../genetics/genetics.ts';
import type { Genome } from '../../genetics/genome.ts';
import { GridDish } from '../../genetics/grid/dish.ts';
import type { SceneBot } from '../../genetics/grid/scene.ts';
import type { InstructionSet } from '../../genetics/instruction-set.ts';
import { GRAZER_COLOUR, HUNTER_COLOUR } from './colourings.ts';
import { WILD_COMMANDS } from './commands.ts';
import { CREATURES, FIRST_PROGRAM } from './creatures.ts';
import { dishSide, wildDish } from './dish.ts';
import { foundersFor } from './founding.ts';
import { ORGAN_ROLES, wildInstructions } from './instructions.ts';
import { WILD_PARAMS, type WildParams, type WildSetup } from './params.ts';
import { ReferenceWild } from './reference.ts';
import { readScene } from './scene.ts';
import { WILD_TRAITS } from './trade-words.ts';

export const WILD_GENETICS: Genetics = {
  commands: WILD_COMMANDS,
  organCommands: {},
  organRoles: ORGAN_ROLES,
  traits: WILD_TRAITS,
  tradeColours: { plant: '#5fc48a', grazer: GRAZER_COLOUR, hunter: HUNTER_COLOUR },
  creatures: CREATURES,
  firstProgram: FIRST_PROGRAM,
  founding: {
    help: 'The new world is sown with these genomes, many plants to few animals, under the conditions above. If an animal would have nothing to eat, the world’s own plants or grazers are sown too. They then evolve as usual.',
    density: WILD_PARAMS.density.default,
  },

  instructions: (params: Params): InstructionSet => wildInstructions(params as WildParams),
  foundersFor,
  dishSide,

  dish: (setup: Setup, founders: readonly Founder[], subjects: readonly Genome[]): Dish =>
    wildDish(setup as WildSetup, founders, subjects),

  observe: ({ setup, contents, colony }: Dish): ObservedDish =>
    new GridDish(new ReferenceWild(setup as WildSetup, readScene(setup as WildSetup, contents)), colony?.trade),

  *genomesIn(world: World): Iterable<Genome> {
    for (const { genome } of world.contents().bots as Iterable<SceneBot>) yield genome;
  },
};
