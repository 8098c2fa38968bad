import { onGrid, STEP_X, STEP_Y } from '../../../sim/genetics/grid/geometry.ts';
import { Gene } from '../../../sim/worlds/wild/commands.ts';
import { WILD_PARAMS } from '../../../sim/worlds/wild/params.ts';
import { ReferenceWild } from '../../../sim/worlds/wild/reference.ts';
import { anyChangeOf, anyGridScene } from '../../support/grid.ts';
import { listsOf, worldOf } from '../../support/worlds.ts';

export const wildOf = (scene, settings) => worldOf({ ...scene, world: 'wild' }, settings);

export const referenceOf = (world) => new ReferenceWild(world.setup, { ...listsOf(world), layers: world.layers });

/** A whole genome with this program, and the trade gene of a plant, a grazer or a hunter. */
export const genomeOf = (trade, program = []) =>
  Array.from({ length: 64 }, (_, at) => program[at] ?? 0).with(63, { plant: 0, grazer: 40, hunter: 56 }[trade]);

/** Gives the bots facings, and joins some plants to wood that is listed before them, which makes no ring. */
function addPoses(setup, bots, below) {
  const wood = new Set();
  for (const bot of bots) {
    bot.facing = below(8);
    bot.genome = bot.genome.with(63, below(64));
    if (bot.genome[63] >= 32 || below(2)) continue;
    const stems = STEP_X.map((_, direction) => direction).filter((direction) =>
      wood.has(JSON.stringify(onGrid(setup, bot.x + STEP_X[direction], bot.y + STEP_Y[direction]))),
    );
    Object.assign(bot, { wood: true, stem: stems[0] ?? null });
    wood.add(JSON.stringify({ x: bot.x, y: bot.y }));
  }
}

export const anyChange = anyChangeOf(WILD_PARAMS);
export const anyScene = anyGridScene(WILD_PARAMS, Object.values(Gene), () => ({ finish: addPoses }));
