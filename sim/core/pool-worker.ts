import { workerData } from 'node:worker_threads';
import { TaskBoard } from './task-board.ts';
import { instantiate, type WorkerStart } from './thread-pool.ts';

const start: WorkerStart = workerData;
const board = new TaskBoard(start.board);

try {
  const kernel = instantiate(start, start.thread);
  board.reportStarted();
  board.serve(kernel, start.thread);
} finally {
  // The posting thread may be blocked and miss this thread's error event, so the failure goes on the board.
  board.reportFailure();
}
