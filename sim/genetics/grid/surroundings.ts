// Turns the cells that the kernel recorded around the followed bot into a scene, in which the reference repeats its turn.
import type { Point } from '../../core/world.ts';
import { type GridSetup, modulo, STEP_X, STEP_Y } from './geometry.ts';
import { type Grid, isHead, isWall } from './grid.ts';
import * as L from './layout.ts';
import type { GridScene, SceneBot, SceneFood } from './scene.ts';

/** `before` is the bot as the tick began. Until its turn, others cannot change its genes, pointer or age. */
export function surroundingsOf(grid: Grid, setup: GridSetup, before: SceneBot): GridScene {
  const { sight } = grid.plan;
  const placeAt = (x: number, y: number): Point => ({ x: modulo(x, setup.width), y: modulo(y, setup.height) });
  const keyOf = ({ x, y }: Point): number => y * setup.width + x;
  // By place, since in a small world the same cell is in sight twice.
  const seenCells = new Map<number, [Point, address: number]>();
  for (let down = -sight, address = L.HEADER.SEEN_CELLS; down <= sight; down++) {
    for (let across = -sight; across <= sight; across++, address += L.SEEN_CELL.BYTES) {
      if (grid.bytes[address + L.SEEN_CELL.KIND] === L.EMPTY) continue;
      const place = placeAt(before.x + across, before.y + down);
      seenCells.set(keyOf(place), [place, address]);
    }
  }

  const bots = new Map<number, SceneBot>();
  const food: SceneFood[] = [];
  const walls: Point[] = [];
  for (const [key, [place, address]] of seenCells) {
    const kind = grid.bytes[address + L.SEEN_CELL.KIND];
    const energy = grid.view.getUint16(address + L.SEEN_CELL.ENERGY, true);
    if (isWall(kind)) walls.push(place);
    else if (kind & L.FOOD) food.push({ ...place, energy, age: 0 });
    else if (isHead(kind)) {
      const genes = address + L.SEEN_CELL.GENES;
      const genome = before.genome.map((_, position) => grid.bytes[genes + position]);
      const own = grid.ownFieldsOf(grid.view.getUint16(address + L.SEEN_CELL.OWN, true));
      bots.set(key, { ...before, ...place, ...own, energy, genome, organs: [] });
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
