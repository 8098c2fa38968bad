import { HEAD, HEIGHT, WEATHER_JOB, WIDTH } from '../layout';
import { gain } from './body';
import { kindAt, rowStart } from './grid';
import { setting } from './thread';
import { runBand } from './turn';
import { runWeather } from './weather';

export { placeBot, placeOrgan } from './body';
export { allocate, enrol, findTwin, free } from './genotypes';
export { beside, placeFood } from './grid';
export { attach } from './thread';

export function runTask(job: i32, firstRow: i32, rows: i32): void {
  if (job === WEATHER_JOB) runWeather(firstRow, rows);
  else runBand(firstRow, rows);
}

export function cutAllToCap(): void {
  for (let y = 0; y < setting(HEIGHT); y++) {
    for (let cell = rowStart(y); cell < rowStart(y) + setting(WIDTH); cell++) if (kindAt(cell) === HEAD) gain(cell, 0);
  }
}
