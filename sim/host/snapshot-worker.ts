// Packs a snapshot of each copy of a world that snapshot-thread.ts sends.
import { parentPort, workerData } from 'node:worker_threads';
import { packSnapshot } from '../history/snapshot-writer.ts';
import { collectGarbage } from '../jobs/garbage.ts';
import { failureOf } from '../jobs/thread.ts';
import { kindNamed } from '../worlds/registry.ts';
import type { PackerStart, PackReply, PackRequest } from './snapshot-thread.ts';

const { replies, isBusy }: PackerStart = workerData;

function pack({ world, lists, copy }: PackRequest): PackReply {
  try {
    const kind = kindNamed(world);
    if (!kind.readCopy) throw new Error(`A copy of ${world} cannot be read.`);
    return packSnapshot({ ...kind.readCopy(copy), kind, lists });
  } catch (error) {
    return failureOf(error);
  }
}

parentPort?.on('message', (request: PackRequest) => {
  replies.postMessage(pack(request));
  Atomics.store(isBusy, 0, 0);
  Atomics.notify(isBusy, 0);
  // V8 would let dozens of megabytes of zlib's buffers pile up.
  collectGarbage('minor');
});
