// Notes what the followed bot's turn depends on, so that the plain reference can tell that turn command by command.
import * as L from '../layout';
import { energyOf, genotypeOf, organGene } from './body';
import { differences } from './genotypes';
import { kindAt, rowStart } from './grid';
import { setting } from './thread';

export function witness(head: i32): void {
  const width = setting(L.HEADER.WIDTH);
  const height = setting(L.HEADER.HEIGHT);
  const y = (head - setting(L.HEADER.FIRST_CELL)) / setting(L.HEADER.ROW_BYTES);
  const x = head - rowStart(y);
  let sighting = L.HEADER.SEEN_CELLS;
  for (let down = -L.SIGHT; down <= L.SIGHT; down++) {
    for (let across = -L.SIGHT; across <= L.SIGHT; across++, sighting += L.SEEN_CELL.BYTES) {
      const cell = rowStart((y + down + height) % height) + ((x + across + width) % width);
      const kind = kindAt(cell);
      store<u8>(sighting, kind, L.SEEN_CELL.KIND);
      store<u16>(sighting, energyOf(cell), L.SEEN_CELL.ENERGY);
      if (kind === L.HEAD) store<u8>(sighting, differences(genotypeOf(head), genotypeOf(cell)), L.SEEN_CELL.GENES);
      else if (kind & L.BODY) store<u8>(sighting, organGene(cell, 0), L.SEEN_CELL.GENES);
    }
  }
  store<i32>(L.HEADER.SEEN_FROM, head);
}
