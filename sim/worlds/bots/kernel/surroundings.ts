// Records the cells that the followed bot's turn depends on, so that the reference can repeat it command by command.

import { differences } from '../../../genetics/kernel/genotypes';
import { setting } from '../../../genetics/kernel/thread';
import * as L from '../layout';
import { energyOf, genotypeOf, organGene } from './body';
import { kindAt, rowStart } from './grid';

export function recordSurroundings(head: i32): void {
  const width = setting(L.HEADER.WIDTH);
  const height = setting(L.HEADER.HEIGHT);
  const y = (head - setting(L.HEADER.FIRST_CELL)) / setting(L.HEADER.ROW_BYTES);
  const x = head - rowStart(y);
  let seen = L.HEADER.SEEN_CELLS;
  for (let down = -L.SIGHT; down <= L.SIGHT; down++) {
    for (let across = -L.SIGHT; across <= L.SIGHT; across++, seen += L.SEEN_CELL.BYTES) {
      const cell = rowStart((y + down + height) % height) + ((x + across + width) % width);
      const kind = kindAt(cell);
      store<u8>(seen, kind, L.SEEN_CELL.KIND);
      store<u16>(seen, energyOf(cell), L.SEEN_CELL.ENERGY);
      if (kind === L.HEAD) store<u8>(seen, differences(genotypeOf(head), genotypeOf(cell)), L.SEEN_CELL.GENES);
      else if (kind & L.BODY) store<u8>(seen, organGene(cell, 0), L.SEEN_CELL.GENES);
    }
  }
  store<i32>(L.HEADER.SEEN_FROM, head);
}
