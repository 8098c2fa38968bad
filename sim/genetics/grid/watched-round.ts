// A round of a duel, played a few ticks at a time. It is the very round that the duel counts.
import type { World } from '../../core/world.ts';
import { duelDish, RIVAL_STRAINS } from '../dish.ts';
import { DUEL_TICKS } from '../duel-round.ts';
import type { Conditions } from '../genetics.ts';
import type { Genome } from '../genome.ts';
import type { RoundFrame, RoundName } from '../messages.ts';
import { dishPicture } from './dish.ts';
import type { GridSetup } from './geometry.ts';
import type { GridScene, SceneBot } from './scene.ts';

export class WatchedRound {
  readonly world: World;

  constructor(
    private readonly conditions: Conditions,
    rivals: readonly Genome[],
    { seed, isSwapped }: RoundName,
  ) {
    const { setup, contents } = duelDish(conditions, rivals, seed, isSwapped);
    this.world = conditions.kind.create(setup, contents, 1);
  }

  private get isOver(): boolean {
    return this.world.setup.tick >= DUEL_TICKS || this.world.ending() !== null;
  }

  run(ticks: number): void {
    for (let tick = 0; tick < ticks && !this.isOver; tick++) this.world.step();
  }

  frame(): RoundFrame {
    const setup = this.world.setup as GridSetup;
    const scene = this.world.contents() as unknown as GridScene;
    const bots = [...scene.bots];
    const names: readonly (string | undefined)[] = RIVAL_STRAINS;
    const picture = dishPicture(setup, this.conditions.instructions, { ...scene, bots }, (bot: SceneBot) => {
      const rival = names.indexOf(bot.strain);
      return { isCompany: rival < 0, rival: rival < 0 ? undefined : rival, cap: setup.params.maxEnergy };
    });
    const counts = RIVAL_STRAINS.map((name) => bots.filter(({ strain }) => strain === name).length);
    return { ...picture, tick: setup.tick, lastTick: DUEL_TICKS, isOver: this.isOver, counts };
  }
}
