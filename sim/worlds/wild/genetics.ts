// What the assembler, the explanations and the dishes need to know of the wild.
import type { Params } from '../../core/params.ts';
import type { Setup, World } from '../../core/world.ts';
import type { Dish, Founder, Genetics, ObservedDish } from '../../genetics/genetics.ts';
import type { Genome } from '../../genetics/genome.ts';
import { GridDish } from '../../genetics/grid/dish.ts';
import { startEnergyOf } from '../../genetics/grid/populate.ts';
import type { SceneBot } from '../../genetics/grid/scene.ts';
import type { InstructionSet } from '../../genetics/instruction-set.ts';
import { WILD_COMMANDS } from './commands.ts';
import { ORGAN_ROLES, wildInstructions } from './instructions.ts';
import type { WildParams, WildSetup } from './params.ts';
import { ReferenceWild } from './reference.ts';
import { readScene } from './scene.ts';

export const WILD_GENETICS: Genetics = {
  commands: WILD_COMMANDS,
  organCommands: {},
  organRoles: ORGAN_ROLES,
  creatures: [],
  firstProgram: '',

  instructions: (params: Params): InstructionSet => wildInstructions(params as WildParams),

  dish: (setup: Setup, founders: readonly Founder[]): Dish => ({
    setup: { ...setup, params: { ...setup.params, mutationRate: 0 } },
    contents: { bots: founders.map((founder) => ({ ...founder, energy: startEnergyOf(setup as WildSetup) })) },
  }),

  observe: ({ setup, contents }: Dish): ObservedDish =>
    new GridDish(new ReferenceWild(setup as WildSetup, readScene(setup as WildSetup, contents))),

  *genomesIn(world: World): Iterable<Genome> {
    for (const { genome } of world.contents().bots as Iterable<SceneBot>) yield genome;
  },
};
