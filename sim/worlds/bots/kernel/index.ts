// The bots' kernel. Tasks run on any thread. The other exports are for the main thread, between ticks.
import { placeBot } from '../../../genetics/grid/kernel/body';
import { runWeather } from '../../../genetics/grid/kernel/weather';
import { hold } from '../../../genetics/kernel/genotypes';
import { applyQueued } from '../../../genetics/kernel/holders';
import { WEATHER_JOB } from '../layout';
import { runBand } from './turn';

export * from '../../../genetics/grid/kernel/index';
export { die, placeOrgan } from './body';

export function runTask(job: i32, firstRow: i32, rows: i32): void {
  if (job === WEATHER_JOB) runWeather(firstRow, rows);
  else runBand(firstRow, rows);
  applyQueued();
}

export function addBot(head: i32, genotype: i32, energy: i32, firstTick: i32): void {
  hold(genotype);
  placeBot(head, genotype, energy, firstTick);
}
