// Turns the cells that the kernel recorded around the followed bot into a scene, in which the reference repeats its turn.
import type { Point } from '../../core/world.ts';
import { type BotsSetup, modulo, STEP_X, STEP_Y } from './geometry.ts';
import type { Grid } from './grid.ts';
import * as L from './layout.ts';
import { GENES } from './rules.ts';
import type { BotsScene, SceneBot, SceneFood } from './scene.ts';

/** `before` is the bot as the tick began. Until its turn, others can only take its energy and its organs. */
export function surroundingsOf(grid: Grid, setup: BotsSetup, before: SceneBot): Omit<BotsScene, 'founders'> {
  const placeAt = (x: number, y: number): Point => ({ x: modulo(x, setup.width), y: modulo(y, setup.height) });
  const keyOf = ({ x, y }: Point): number => y * setup.width + x;
  // By place, since in a small world the same cell is in sight twice.
  const seenCells = new Map<number, [Point, address: number]>();
  for (let down = -L.SIGHT, address = L.HEADER.SEEN_CELLS; down <= L.SIGHT; down++) {
    for (let across = -L.SIGHT; across <= L.SIGHT; across++, address += L.SEEN_CELL.BYTES) {
      const place = placeAt(before.x + across, before.y + down);
      if (grid.bytes[address + L.SEEN_CELL.KIND] !== L.EMPTY) seenCells.set(keyOf(place), [place, address]);
    }
  }

  const bots = new Map<number, SceneBot>();
  const food: SceneFood[] = [];
  const walls: Point[] = [];
  for (const [key, [place, address]] of seenCells) {
    const kind = grid.bytes[address + L.SEEN_CELL.KIND];
    const differences = grid.bytes[address + L.SEEN_CELL.GENES];
    const energy = grid.view.getUint16(address + L.SEEN_CELL.ENERGY, true);
    if (kind === L.WALL) walls.push(place);
    else if (kind & L.FOOD) food.push({ ...place, energy, age: 0 });
    else if (kind === L.HEAD) {
      // The turn depends only on how many of a neighbour's genes differ, so any such genome will do.
      const genome = before.genome.map((gene, position) => (position < differences ? (gene + 1) % GENES : gene));
      bots.set(key, { ...before, ...place, energy, genome, organs: [] });
    }
  }
  for (const [place, address] of seenCells.values()) {
    const kind = grid.bytes[address + L.SEEN_CELL.KIND];
    if ((kind & L.ORGAN) !== L.ORGAN) continue;
    const direction = kind & 7;
    const head = keyOf(placeAt(place.x - STEP_X[direction], place.y - STEP_Y[direction]));
    const own = head === keyOf(before) ? before.organs.find((organ) => organ.direction === direction) : undefined;
    bots.get(head)?.organs.push(own ?? { direction, pointer: 0, genome: [grid.bytes[address + L.SEEN_CELL.GENES]] });
  }
  return { bots: [...bots.values()], food, walls, layers: grid.layers };
}
