import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';

/** Where a film's bytes go. This one only counts them, which is all that an estimate needs. */
export class Sink {
  length = 0;

  writeAt(position: number, bytes: Uint8Array): void {
    this.length = Math.max(this.length, position + bytes.length);
  }

  append(bytes: Uint8Array): void {
    this.writeAt(this.length, bytes);
  }
}

export class FileSink extends Sink {
  private readonly handle: number;

  constructor(path: string) {
    super();
    this.handle = openSync(path, 'wx');
  }

  override writeAt(position: number, bytes: Uint8Array): void {
    for (let done = 0; done < bytes.length; ) {
      done += writeSync(this.handle, bytes, done, bytes.length - done, position + done);
    }
    super.writeAt(position, bytes);
  }

  /** Waits for the disk, which can take seconds. */
  sync(): void {
    fsyncSync(this.handle);
  }

  close(): void {
    closeSync(this.handle);
  }
}
