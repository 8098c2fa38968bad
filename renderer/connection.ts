// The page's end of the channel to the sim process.
import { batch } from '@preact/signals';
import { Channel } from '../main/bridge.ts';
import { Client, type PageCalls, type PageEvent, type SimInfo } from '../sim/host/messages.ts';
import { notify } from './notices.ts';
import { changes, fileJob, info, kinds, status } from './state.ts';

/** The sim process went away, which the main process reports itself. */
class Disconnected extends Error {}

type SimCall = {
  [Name in keyof PageCalls]: PageCalls[Name]['args'] extends { sim: number } ? Name : never;
}[keyof PageCalls];
type ArgsOf<Name extends SimCall> = Omit<PageCalls[Name]['args'], 'sim'>;

let client: Client<PageCalls, PageEvent> | null = null;

export function call<Name extends keyof PageCalls>(
  name: Name,
  args: PageCalls[Name]['args'],
): Promise<PageCalls[Name]['reply']> {
  return client?.call(name, args) ?? Promise.reject(new Disconnected('The simulation has not started yet.'));
}

/** Calls the open simulation. */
export function callSim<Name extends SimCall>(name: Name, args: ArgsOf<Name>): Promise<PageCalls[Name]['reply']> {
  return call(name, { ...args, sim: info.peek()?.sim ?? 0 } as PageCalls[Name]['args']);
}

export function showFailure(error: Error): void {
  if (!(error instanceof Disconnected)) notify({ tone: 'error', text: error.message });
}

/** Calls the open simulation, and shows a failure as a notice. An answer about a world that has since closed is dropped. */
export async function ask<Name extends SimCall>(
  name: Name,
  args: ArgsOf<Name>,
): Promise<PageCalls[Name]['reply'] | undefined> {
  const asked = info.peek();
  if (!asked) return undefined;
  try {
    const reply = await callSim(name, args);
    return info.peek() === asked ? reply : undefined;
  } catch (error) {
    if (info.peek() === asked) showFailure(error as Error);
    return undefined;
  }
}

/** Edits the world. Null does nothing, and a refused edit shows only a brief notice. */
export function act(action: unknown, onDone?: () => void): void {
  if (action === null) return;
  callSim('act', { action }).then(onDone, ({ message }: Error) => notify({ tone: 'error', text: message }, true));
}

function show(opened: SimInfo | null): void {
  batch(() => {
    info.value = opened;
    status.value = null;
  });
}

function onEvent(event: PageEvent): void {
  if (event.event === 'opened') show(event.info);
  else if (event.event === 'fileJob') fileJob.value = event.progress;
  else changes.value++;
}

async function connect(port: MessagePort): Promise<void> {
  client?.close(new Disconnected('The simulation was restarted.'));
  client = new Client(
    {
      post: (message) => port.postMessage(message),
      listen: (receive) => port.addEventListener('message', ({ data }) => receive(data)),
    },
    onEvent,
  );
  port.start();
  fileJob.value = null;
  show(null);
  const hello = await call('hello', null);
  kinds.value = hello.kinds;
  show(hello.current);
}

export function listenForSim(): void {
  window.addEventListener('message', ({ source, data, ports }) => {
    if (source === window && data === Channel.simPort) connect(ports[0]).catch(showFailure);
  });
}
