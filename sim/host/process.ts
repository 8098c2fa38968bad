// The entry of the sim process. Its one argument is the folder for working copies.
import { answerMain, answerPage } from './handlers.ts';
import { Host } from './host.ts';
import type { MainEvent, PageEvent, Reply, Request } from './messages.ts';

/** As much as we use of Electron's ports, so that sim/ need not import Electron. */
interface Port<Message> {
  on(event: 'message', listener: (message: { data: Request | null; ports: PagePort[] }) => void): void;
  postMessage(message: Message | Reply): void;
}

interface PagePort extends Port<PageEvent> {
  start(): void;
  close(): void;
}

const main: Port<MainEvent> = Reflect.get(process, 'parentPort');
let page: PagePort | null = null;

/** What is stored is sound, and the main process starts another of us that resumes from it. */
function crash(error: unknown): never {
  console.error(error);
  process.exit(1);
}

process.on('uncaughtException', crash);
// Ctrl-C in a terminal reaches every process of the app. The main process answers it, by asking us to quit.
for (const signal of ['SIGINT', 'SIGHUP']) process.on(signal, () => undefined);

const host = new Host(process.argv[2], {
  toPage: (event) => page?.postMessage(event),
  toMain: (event) => main.postMessage(event),
  crash,
});

// At a log-out this reaches every process of the app, and the main process may be gone before it can ask us to quit.
process.on('SIGTERM', () => {
  host.close();
  process.exit(0);
});

function connectPage(port: PagePort): void {
  if (page) host.pageLost();
  page?.close();
  page = port;
  port.on('message', async ({ data }) => data && port.postMessage(await answerPage(host, data)));
  port.start();
}

main.on('message', async ({ data, ports }) => {
  if (data === null) connectPage(ports[0]);
  else main.postMessage(await answerMain(host, data));
});
