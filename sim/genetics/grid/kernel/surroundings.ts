// Records the cells that the followed bot's turn depends on, so that the reference can repeat it command by command.
import { copyGenes } from '../../kernel/genotypes';
import { setting } from '../../kernel/thread';
import * as L from '../layout';
import { GENES } from '../rules';
import { energyOf, genotypeOf, organGene } from './body';
import { isHead, kindAt, layerAt, recordOf, rowOf, rowStart } from './grid';

export function recordSurroundings(head: i32, sight: i32): void {
  const width = setting(L.HEADER.WIDTH);
  const height = setting(L.HEADER.HEIGHT);
  const y = rowOf(head);
  const x = head - rowStart(y);
  let seen = L.HEADER.SEEN;
  let bytes = (2 * sight + 1) * (2 * sight + 1) * L.SEEN_CELL.BYTES;
  for (let down = -sight; down <= sight; down++) {
    // The smallest world is narrower than the longest sight, but not by half.
    const row = rowStart((y + down + 2 * height) % height);
    let column = (x - sight + 2 * width) % width;
    for (let across = -sight; across <= sight; across++, seen += L.SEEN_CELL.BYTES) {
      const cell = row + column;
      column = column + 1 === width ? 0 : column + 1;
      const kind = kindAt(cell);
      store<u8>(seen, kind, L.SEEN_CELL.KIND);
      store<u16>(seen, energyOf(cell), L.SEEN_CELL.ENERGY);
      store<u16>(seen, load<u16>(recordOf(cell), L.OWN), L.SEEN_CELL.OWN);
      store<u8>(seen, load<u8>(recordOf(cell), L.ORGANS), L.SEEN_CELL.ORGANS);
      store<u8>(seen, layerAt(L.LAYER.ground, cell), L.SEEN_CELL.GROUND);
      if (isHead(kind)) {
        store<u16>(seen, bytes, L.SEEN_CELL.GENES);
        copyGenes(L.HEADER.SEEN + bytes, genotypeOf(cell));
        bytes += GENES;
      } else if (kind & L.BODY) store<u16>(seen, organGene(cell, 0), L.SEEN_CELL.GENES);
    }
  }
  store<i32>(L.HEADER.SEEN_BYTES, bytes);
}
