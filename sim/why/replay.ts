// Runs a cut-out with other chance and other genes, and counts the family in it.
import { mix, streamOf } from '../core/random.ts';
import type { Conditions } from '../genetics/genetics.ts';
import type { Genome } from '../genetics/genome.ts';
import { type Engine, engineOf } from '../genetics/grid/engine-of.ts';
import * as L from '../genetics/grid/layout.ts';
import { programOf } from '../genetics/program.ts';
import type { TaskContext } from '../jobs/serve-tasks.ts';
import type { CutOut, Neighbour, RepeatedChange } from './cut-out.ts';
import type { ReplayedArea } from './messages.ts';

/** What all the replays of one question share. */
export interface Setting {
  readonly cutOut: CutOut;
  readonly ticks: number;
  readonly changes: readonly RepeatedChange[];
  /** The family's. Variants are stated as changes to it. */
  readonly genome: Genome;
  readonly trade: string | null;
}

export const stretchOf = ({ cutOut: { setup }, ticks }: Setting): ReplayedArea => ({
  from: setup.tick,
  to: setup.tick + ticks,
  box: { x: setup.cutFrom.x, y: setup.cutFrom.y, width: setup.width, height: setup.height },
});

export interface Trial {
  readonly variant: Genome;
  /** Trials with the same number have the same chance, which is never the real world's. */
  readonly chance: number;
}

export interface Counts {
  readonly members: number;
  /** With the members. */
  readonly ofTrade: number;
  readonly all: number;
}

export interface ReplayResult extends Counts {
  readonly meanMembers: number;
}

/**
 * A member is marked by its hue, which no rule reads and which its young inherit. Mutations nudge it, so it is set
 * again long before it could stray to the other half of the circle.
 */
const MEMBER_HUE = 192;
const OTHER_HUE = 64;
const MARKING_TICKS = 10;
/** Identifies the random stream of a plague. It differs from those of every world's rules. */
const FOR_KILLS = 201;

/** Only a member that has the family's value of a gene gets the variant's. */
function membersAs({ cutOut, genome }: Setting, variant: Genome, { instructions }: Conditions): Neighbour[] {
  const { reachable } = programOf(variant, instructions);
  return cutOut.members.map((bot) => {
    const changed = bot.genome.map((gene, position) => (gene === genome[position] ? variant[position] : gene));
    if (changed.every((gene, position) => gene === bot.genome[position])) return bot;
    const keepsTrade = instructions.tradeOf?.(changed).name === instructions.tradeOf?.(bot.genome).name;
    // Left where the new program never leads, the pointer would do a harm that is not the gene's.
    const pointer = reachable.includes(bot.pointer) ? bot.pointer : 0;
    return { ...bot, genome: changed, pointer, ...(!keepsTrade && { wood: false, stem: null }) };
  });
}

function layGround({ layers }: Engine, { cutFrom, height }: CutOut['setup'], ground: Uint8Array): void {
  for (let y = 0; y < height; y++) {
    const first = ((cutFrom.y + y) % cutFrom.height) * cutFrom.width;
    const row = layers.ground.row(y);
    for (let x = 0; x < row.length; x++) row[x] = ground[first + ((cutFrom.x + x) % cutFrom.width)];
  }
}

function applyChange(engine: Engine, { setup }: CutOut, { tick, params, ground, kill }: RepeatedChange): void {
  if (params) engine.setParams({ ...params, edges: setup.params.edges });
  if (ground) layGround(engine, setup, ground);
  if (kill) engine.changeCells({ tick, kill }, streamOf(engine.setup.seed, tick, FOR_KILLS));
}

function countAndMark({ grid }: Engine, trade: string | null): Counts {
  const counts = { members: 0, ofTrade: 0, all: grid.population };
  grid.forEachHead((head) => {
    const isMember = grid.hueOf(head) >= (MEMBER_HUE + OTHER_HUE) / 2;
    grid.setU8(head, L.HUE, isMember ? MEMBER_HUE : OTHER_HUE);
    if (grid.tradeOf(head) !== trade) return;
    counts.ofTrade++;
    if (isMember) counts.members++;
  });
  return counts;
}

/** The cut-out before its first tick, with its members marked. */
export function openCutOut(setting: Setting, { variant, chance }: Trial, conditions: Conditions): Engine {
  const { setup, others, food, walls, ground } = setting.cutOut;
  const members = membersAs(setting, variant, conditions);
  const seed = mix(mix(setup.seed) + chance + 1) >>> 0;
  const engine = engineOf(
    conditions.kind.create({ ...setup, seed }, { bots: [...members, ...others], food, walls }, 1),
  );
  const { grid } = engine;
  engine.tracksDescent = false;
  layGround(engine, setup, ground);
  grid.forEachHead((head) => grid.setU8(head, L.HUE, OTHER_HUE));
  for (const { x, y } of members) grid.setU8(grid.cellAt(x, y), L.HUE, MEMBER_HUE);
  return engine;
}

/** Null if it had to stop. */
export function replay(
  setting: Setting,
  trial: Trial,
  conditions: Conditions,
  context: TaskContext,
): ReplayResult | null {
  const { cutOut, ticks, trade } = setting;
  const engine = openCutOut(setting, trial, conditions);
  const changes = Map.groupBy(setting.changes, ({ tick }) => tick);
  context.onTick(0);
  let counts = countAndMark(engine, trade);
  let lives = 0;
  for (let done = 0; done < ticks && counts.members > 0 && !context.mustStop(); ) {
    const span = Math.min(MARKING_TICKS, ticks - done);
    for (const end = done + span; done < end; done++) {
      engine.step();
      for (const change of changes.get(engine.setup.tick) ?? []) applyChange(engine, cutOut, change);
    }
    counts = countAndMark(engine, trade);
    lives += span * counts.members;
  }
  engine.dispose();
  return context.mustStop() ? null : { ...counts, meanMembers: lives / ticks };
}
