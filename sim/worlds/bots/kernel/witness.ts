// Notes what the followed bot's turn depends on, so that the plain reference can tell that turn command by command.
import * as L from '../layout';
import * as W from '../witness-layout';
import { energyOf, genotypeOf, organGene } from './body';
import { differences } from './genotypes';
import { kindAt, rowStart } from './grid';
import { setting } from './thread';

export function witness(head: i32): void {
  const width = setting(L.WIDTH);
  const height = setting(L.HEIGHT);
  const y = (head - setting(L.FIRST_CELL)) / setting(L.ROW_BYTES);
  const x = head - rowStart(y);
  let sighting = W.SIGHTINGS;
  for (let down = -W.SIGHT; down <= W.SIGHT; down++) {
    for (let across = -W.SIGHT; across <= W.SIGHT; across++, sighting += W.SIGHTING_BYTES) {
      const cell = rowStart((y + down + height) % height) + ((x + across + width) % width);
      const kind = kindAt(cell);
      store<u8>(sighting, kind, W.SEEN_KIND);
      store<u16>(sighting, energyOf(cell), W.SEEN_ENERGY);
      if (kind === L.HEAD) store<u8>(sighting, differences(genotypeOf(head), genotypeOf(cell)), W.SEEN_GENES);
      else if (kind & L.BODY) store<u8>(sighting, organGene(cell, 0), W.SEEN_GENES);
    }
  }
  store<i32>(W.WITNESSED, head);
}
