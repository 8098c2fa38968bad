import { HEAD, HEADER, WEATHER_JOB } from '../layout';
import { gain, placeBot } from './body';
import { hold } from './genotypes';
import { kindAt, rowStart } from './grid';
import { settle } from './ledger';
import { setting } from './thread';
import { runBand } from './turn';
import { runWeather } from './weather';

export { placeOrgan } from './body';
export { differences, enrol, enterCensus, findTwin } from './genotypes';
export { beside, placeFood } from './grid';
export * from './hand';
export { lineageOf } from './lineage';
export { allocate, free } from './pool';
export { handDownFamilies, prune } from './pruning';
export { attach } from './thread';

export function runTask(job: i32, firstRow: i32, rows: i32): void {
  if (job === WEATHER_JOB) runWeather(firstRow, rows);
  else runBand(firstRow, rows);
  settle();
}

export function cutAllToCap(): void {
  for (let y = 0; y < setting(HEADER.HEIGHT); y++) {
    for (let cell = rowStart(y); cell < rowStart(y) + setting(HEADER.WIDTH); cell++)
      if (kindAt(cell) === HEAD) gain(cell, 0);
  }
}

/** Puts a bot on the grid between ticks. */
export function addBot(head: i32, genotype: i32, energy: i32, firstTick: i32): void {
  hold(genotype);
  placeBot(head, genotype, energy, firstTick);
}
