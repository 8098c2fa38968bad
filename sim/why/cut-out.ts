// A part of a world as a small world of its own, with the same light, land and season.
import type { Box } from '../core/changes/messages.ts';
import type { Params } from '../core/params.ts';
import type { Point } from '../core/world.ts';
import type { Engine } from '../genetics/grid/engine-of.ts';
import { type GridSetup, modulo, onGrid, STEP_X, STEP_Y } from '../genetics/grid/geometry.ts';
import type { GridParams } from '../genetics/grid/params.ts';
import type { SceneBot, SceneFood, SceneWall } from '../genetics/grid/scene.ts';

export interface Neighbour extends SceneBot {
  readonly stem?: number | null;
  readonly wood?: boolean;
}

/** What changed in the real world as it reached a tick, and changes in each replay too. */
export interface RepeatedChange {
  readonly tick: number;
  readonly params?: Params;
  /** Of the whole world. */
  readonly ground?: Uint8Array;
  readonly kill?: { readonly share: number; readonly trade?: string };
}

export interface CutOut {
  readonly world: string;
  readonly setup: GridSetup & { readonly cutFrom: Box };
  readonly members: readonly Neighbour[];
  readonly others: readonly Neighbour[];
  readonly food: readonly SceneFood[];
  readonly walls: readonly SceneWall[];
  /** Of the whole world. */
  readonly ground: Uint8Array;
}

/** Where a cell of the world lies in a box, or null if it lies outside. */
function placeIn({ width, height }: GridSetup, box: Box, point: Point): Point | null {
  const x = modulo(point.x - box.x, width);
  const y = modulo(point.y - box.y, height);
  return x < box.width && y < box.height ? { x, y } : null;
}

/** The cut sides are joined, so that creatures do not pile up at them. A real wall stays a wall. */
function edgesOf({ width, height, params: { edges } }: GridSetup, box: Box): GridParams['edges'] {
  if (edges === 'box' && (box.x === 0 || box.x + box.width === width)) return 'box';
  return edges !== 'torus' && (box.y === 0 || box.y + box.height === height) ? 'cylinder' : 'torus';
}

export const groundOf = ({ layers }: Engine): Uint8Array => Buffer.concat([...layers.ground.rows()]);

/** Organs and stems that reach out of the box are cut off. */
export function cutOut(engine: Engine, box: Box, memberHeads: readonly number[]): CutOut {
  const { setup, grid } = engine;
  const { bots, food, walls } = engine.contents();
  const moved = <Thing extends Point>(thing: Thing): Thing[] => {
    const place = placeIn(setup, box, thing);
    return place ? [{ ...thing, ...place }] : [];
  };
  const trimmed = (bot: Neighbour): Neighbour => {
    const staysInside = (direction: number): boolean => {
      const place = onGrid(setup, bot.x + STEP_X[direction], bot.y + STEP_Y[direction]);
      return place !== null && placeIn(setup, box, place) !== null;
    };
    const organs = bot.organs.filter(({ direction }) => staysInside(direction));
    return { ...bot, organs, ...(typeof bot.stem === 'number' && !staysInside(bot.stem) && { stem: null }) };
  };
  const isMember = new Set(memberHeads);
  const inside = bots.filter((bot) => placeIn(setup, box, bot) !== null).map(trimmed);
  const sorted = Map.groupBy(inside, ({ x, y }) => isMember.has(grid.cellAt(x, y)));
  return {
    world: engine.kind.name,
    setup: {
      ...setup,
      width: box.width,
      height: box.height,
      params: { ...setup.params, edges: edgesOf(setup, box) },
      cutFrom: { x: box.x, y: box.y, width: setup.width, height: setup.height },
    },
    members: (sorted.get(true) ?? []).flatMap(moved),
    others: (sorted.get(false) ?? []).flatMap(moved),
    food: [...food.flatMap(moved)],
    walls: [...walls.flatMap(moved)],
    ground: groundOf(engine),
  };
}
