import type { LiveBranch } from '../history/live-branch.ts';
import type { Status } from './messages.ts';
import { type Extent, extentOf } from './time/comparison.ts';

/** The part of the status that a tick changes. */
export type WorldStatus = Extent &
  Pick<
    Status,
    | 'tick'
    | 'lastTick'
    | 'branch'
    | 'isInThePast'
    | 'stats'
    | 'strains'
    | 'params'
    | 'warnings'
    | 'ending'
    | 'selection'
  >;

export const worldStatusOf = ({ world, branch, lastTick, isInThePast }: LiveBranch): WorldStatus => ({
  ...extentOf(world),
  tick: world.setup.tick,
  lastTick,
  branch,
  isInThePast,
  stats: world.stats(),
  strains: world.strains?.list() ?? [],
  params: world.setup.params,
  warnings: world.kind.warnings(world.setup.params),
  ending: world.ending(),
  selection: world.selection(),
});
