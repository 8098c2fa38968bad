// Flat out, a small world's automatic snapshots would take a twelfth of its time. So its memory is copied, and it runs
// on while another thread lists, hashes and compresses the copy.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { builtFile } from '../core/built-files.ts';
import type { Lists } from '../core/lists.ts';
import { newStopGate, stopThread } from '../core/stop-gate.ts';
import type { Simulation } from '../history/simulation.ts';
import type { PackedSnapshot } from '../history/snapshot-writer.ts';
import { errorOf, type Failure, failureOf } from '../jobs/thread.ts';
import type { StorageHealth } from './storage-health.ts';

/** A smaller world's snapshots are too quick to be worth a thread. */
const FEWEST_CELLS = 1 << 14;
const LONGEST_WAIT_MS = 20_000;

export interface PackerStart {
  readonly replies: MessagePort;
  /** 1 from when a request is sent until its reply has been. */
  readonly isBusy: Int32Array;
}

export interface PackRequest {
  readonly world: string;
  readonly lists: Lists | undefined;
  readonly copy: unknown;
}

export type PackReply = PackedSnapshot | Failure;

/** The thread of snapshot-worker.ts. It takes one request at a time. */
class Packer {
  private readonly channel = new MessageChannel();
  private readonly isBusy = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly stopGate = newStopGate();
  private readonly worker: Worker;
  private crash: Failure | undefined;

  constructor() {
    const { isBusy, stopGate } = this;
    const replies = this.channel.port2;
    const workerData = { replies, isBusy, stopGate };
    this.worker = new Worker(builtFile('snapshot-worker.js'), { workerData, transferList: [replies], execArgv: [] });
    this.worker.on('error', (error) => {
      this.crash = failureOf(error);
      Atomics.store(isBusy, 0, 0);
    });
    this.worker.unref();
  }

  get isDone(): boolean {
    return Atomics.load(this.isBusy, 0) === 0;
  }

  send(request: PackRequest): void {
    Atomics.store(this.isBusy, 0, this.crash ? 0 : 1);
    this.worker.postMessage(request);
  }

  /** It blocks until there is one. */
  reply(): PackReply {
    Atomics.wait(this.isBusy, 0, 1, LONGEST_WAIT_MS);
    const reply = receiveMessageOnPort(this.channel.port1)?.message ?? this.crash;
    return reply ?? failureOf(new Error('The thread that packs snapshots does not answer.'));
  }

  stop(): void {
    stopThread(this.worker, this.stopGate);
  }
}

export class SnapshotThread {
  /** It starts with the first snapshot. */
  private packer: Packer | undefined;
  /** Stores the snapshot that is being packed. */
  private store: ((packed: PackedSnapshot) => void) | null = null;
  private isClosed = false;

  constructor(
    private readonly simulation: Simulation,
    private readonly storage: StorageHealth,
  ) {}

  /** Call it after a tick. A snapshot that it cannot take stays due. */
  takeIfDue(): void {
    const { recorder, playhead, world, position } = this.simulation;
    const { schedule } = playhead.current;
    if (!schedule.isDue || !recorder || !world.copy || world.setup.width * world.setup.height < FEWEST_CELLS) return;
    const start = performance.now();
    this.finish();
    if (this.isClosed || this.storage.isFailing) return;
    try {
      this.packer ??= new Packer();
      this.packer.send({ world: world.kind.name, lists: world.lists, copy: world.copy?.() });
      this.store = recorder.deferSnapshot(world, position);
      schedule.restart(performance.now() - start);
    } catch (error) {
      this.giveUp(error);
    }
  }

  /** Stores the snapshot if it has been packed. */
  poll(): void {
    if (this.packer?.isDone) this.finish();
  }

  /** Waits for the snapshot, and stores it. History must not be changed before that. */
  finish(): void {
    const { packer, store } = this;
    this.store = null;
    if (!packer || !store) return;
    const reply = packer.reply();
    if ('digest' in reply) this.storage.attempt(() => store(reply));
    else this.giveUp(errorOf(reply));
  }

  /** The run is whole without this thread, so it is not paused. */
  private giveUp(error: unknown): void {
    console.error(error);
    this.close();
  }

  /** Later snapshots are left to the world's own thread. */
  close(): void {
    this.finish();
    this.packer?.stop();
    this.isClosed = true;
  }
}
