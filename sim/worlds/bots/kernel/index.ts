import { hold } from '../../../genetics/kernel/genotypes';
import { applyQueued } from '../../../genetics/kernel/holders';
import { setting } from '../../../genetics/kernel/thread';
import { HEAD, HEADER, WEATHER_JOB } from '../layout';
import { gain, placeBot } from './body';
import { kindAt, rowStart } from './grid';
import { runBand } from './turn';
import { runWeather } from './weather';

export * from '../../../genetics/kernel/index';
export { placeOrgan } from './body';
export * from './edits';
export { beside, placeFood } from './grid';

export function runTask(job: i32, firstRow: i32, rows: i32): void {
  if (job === WEATHER_JOB) runWeather(firstRow, rows);
  else runBand(firstRow, rows);
  applyQueued();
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
