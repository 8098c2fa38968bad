import { serveWork } from '../../jobs/thread.ts';
import { madeLandOf } from './made-land.ts';

await serveWork(madeLandOf);
