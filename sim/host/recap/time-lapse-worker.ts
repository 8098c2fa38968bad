import { serveWork } from '../../jobs/thread.ts';
import { timeLapseOf } from './time-lapse.ts';

await serveWork(timeLapseOf);
