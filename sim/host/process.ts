// The entry of the sim process. Its one argument is the folder for working copies.
import { serve, type Transport } from './channel.ts';
import { answerMain, answerPage } from './handlers.ts';
import { Host } from './host.ts';
import type { MainEvent, PageEvent } from './messages.ts';

/** As much as we use of Electron's ports, so that sim/ need not import Electron. */
interface Port {
  on(event: 'message', listener: (message: { data: unknown; ports: PagePort[] }) => void): void;
  postMessage(message: unknown): void;
}

interface PagePort extends Port {
  start(): void;
  close(): void;
}

/** A message with no data is no call: it hands over a port. */
const transportOf = (port: Port): Transport => ({
  post: (message) => port.postMessage(message),
  listen: (receive) => port.on('message', ({ data }) => data && receive(data)),
});

const main: Port = Reflect.get(process, 'parentPort');
let page: { readonly port: PagePort; send(event: PageEvent): void } | null = null;

/** The working copy is intact. The main process starts a new sim process, which resumes from it. */
function crash(error: unknown): never {
  console.error(error);
  process.exit(1);
}

process.on('uncaughtException', crash);
// Ctrl-C in a terminal reaches every process of the app. The main process answers it, by asking us to quit.
for (const signal of ['SIGINT', 'SIGHUP']) process.on(signal, () => undefined);

const host: Host = new Host(process.argv[2], {
  toPage: (event) => page?.send(event),
  toMain: serve<MainEvent>(transportOf(main), (name, args) => answerMain(host, name, args)),
  crash,
});

// At a log-out this reaches every process of the app, and the main process may be gone before it can ask us to quit.
process.on('SIGTERM', () => {
  host.close();
  process.exit(0);
});

function connectPage(port: PagePort): void {
  if (page) host.pageLost();
  page?.port.close();
  page = { port, send: serve(transportOf(port), (name, args) => answerPage(host, name, args)) };
  port.start();
}

main.on('message', ({ data, ports }) => data === null && connectPage(ports[0]));
