// `vivarium serve`: JSON-RPC 2.0 over standard input and output, with one message to a line.
import type { Readable, Writable } from 'node:stream';
import type { Command } from 'commander';
import { escapedJson } from '../core/errors.ts';
import { warn } from './print.ts';
import { Code, failure, Server } from './serve-calls.ts';

const MOST_LINE_BYTES = 100_000_000;
const LINE_FEED = 0x0a;

/** Gives null for a line that is too long. Node's readline would hold all of it. */
async function* linesOf(input: Readable, mostBytes: number): AsyncGenerator<string | null> {
  let pieces: Buffer[] = [];
  let bytes = 0;
  const add = (piece: Buffer): void => {
    bytes += piece.length;
    if (bytes > mostBytes) pieces = [];
    else pieces.push(piece);
  };
  const take = (): string | null => {
    const line = bytes > mostBytes ? null : new TextDecoder().decode(Buffer.concat(pieces));
    pieces = [];
    bytes = 0;
    return line;
  };
  for await (const chunk of input as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      add(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  yield take();
}

/** Returns when the input ends, or the output is closed. */
export async function serve(input: Readable, output: Writable, mostBytes: number = MOST_LINE_BYTES): Promise<void> {
  const server = new Server();
  const tooLong = `A line holds ${mostBytes / 1e6} MB at most. Write a large scene to a file, and open that.`;
  try {
    for await (const line of linesOf(input, mostBytes)) {
      const reply = line === null ? failure(null, Code.parse, tooLong) : await server.answerLine(line);
      if (reply === null) continue;
      const fault = await new Promise((resolve) => output.write(`${escapedJson(reply)}\n`, resolve));
      if (fault) return;
    }
  } finally {
    server.close();
  }
}

export function addServe(vivarium: Command): void {
  vivarium
    .command('serve')
    .description('drive worlds from any language, by JSON-RPC 2.0 on standard input and output')
    .action(() => {
      if (process.stdin.isTTY) warn('waiting for JSON-RPC requests, one to a line. Ctrl-C ends it.');
      return serve(process.stdin, process.stdout);
    });
}
