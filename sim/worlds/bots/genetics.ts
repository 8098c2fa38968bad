// What the assembler, the explanations and the dishes need to know of the bots.
import type { Params } from '../../core/params.ts';
import type { Setup, World } from '../../core/world.ts';
import type { Dish, Founder, Genetics, ObservedDish } from '../../genetics/genetics.ts';
import type { Genome } from '../../genetics/genome.ts';
import { GridDish } from '../../genetics/grid/dish.ts';
import type { SceneBot } from '../../genetics/grid/scene.ts';
import type { InstructionSet } from '../../genetics/instruction-set.ts';
import { BOT_COMMANDS, ORGAN_COMMANDS } from './commands.ts';
import { CREATURES } from './creatures.ts';
import { botInstructions } from './instructions.ts';
import { ORGAN_ROLES } from './organs.ts';
import type { BotsParams, BotsSetup } from './params.ts';
import { ReferenceBots } from './reference.ts';
import { readScene } from './scene.ts';

export const BOTS_GENETICS: Genetics = {
  commands: BOT_COMMANDS,
  organCommands: ORGAN_COMMANDS,
  organRoles: ORGAN_ROLES,
  creatures: CREATURES,
  firstProgram: '# A plant to start from. After the last line, a program starts over.\nphotosynthesise\nbreed east\n',

  instructions: (params: Params): InstructionSet => botInstructions(params as BotsParams),

  dish(setup: Setup, founders: readonly Founder[]): Dish {
    const params = setup.params as BotsParams;
    const energy = Math.min(params.startEnergy, params.maxEnergy);
    return {
      setup: { ...setup, params: { ...params, mutationRate: 0 } },
      contents: { bots: founders.map((founder) => ({ ...founder, energy })) },
    };
  },

  observe: ({ setup, contents }: Dish): ObservedDish =>
    new GridDish(new ReferenceBots(setup as BotsSetup, readScene(setup as BotsSetup, contents))),

  *genomesIn(world: World): Iterable<Genome> {
    for (const { genome } of world.contents().bots as Iterable<SceneBot>) yield genome;
  },
};
