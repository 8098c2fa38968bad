// Records the cells that the followed bot's turn depends on, so that the reference can repeat it command by command.
import { setting } from '../../kernel/thread';
import * as L from '../layout';
import { GENES } from '../rules';
import { energyOf, genotypeOf, organGene } from './body';
import { isHead, kindAt, recordOf, rowOf, rowStart } from './grid';

export function recordSurroundings(head: i32, sight: i32): void {
  const width = setting(L.HEADER.WIDTH);
  const height = setting(L.HEADER.HEIGHT);
  const y = rowOf(head);
  const x = head - rowStart(y);
  let seen = L.HEADER.SEEN_CELLS;
  for (let down = -sight; down <= sight; down++) {
    for (let across = -sight; across <= sight; across++, seen += L.SEEN_CELL.BYTES) {
      // The smallest world is narrower than the longest sight, but not by half.
      const cell = rowStart((y + down + 2 * height) % height) + ((x + across + 2 * width) % width);
      const kind = kindAt(cell);
      store<u8>(seen, kind, L.SEEN_CELL.KIND);
      store<u16>(seen, energyOf(cell), L.SEEN_CELL.ENERGY);
      store<u16>(seen, load<u16>(recordOf(cell), L.OWN), L.SEEN_CELL.OWN);
      if (isHead(kind)) memory.copy(seen + L.SEEN_CELL.GENES, genotypeOf(cell), GENES);
      else if (kind & L.BODY) store<u8>(seen, organGene(cell, 0), L.SEEN_CELL.GENES);
    }
  }
  store<i32>(L.HEADER.SEEN_FROM, head);
}
