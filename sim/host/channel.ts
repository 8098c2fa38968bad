// The two ends of a channel to the sim process. Calls go in; replies and events come out.
import { type BirpcReturn, createBirpc } from 'birpc';
import type { CallMap } from './call-types.ts';

/** Carries structured clones, in order. */
export interface Transport {
  post(message: unknown): void;
  listen(receive: (message: unknown) => void): void;
}

/** The client's one function, which has no reply. */
interface Listener<Event> {
  event(event: Event): void;
}

/** Saving or seeking takes as long as it takes. */
const NO_TIMEOUT = -1;

/** The asking end. Every call is answered or fails, even when the other end has died. */
export class Client<Calls extends CallMap<Calls>, Event> {
  private readonly rpc: BirpcReturn<Record<string, (args: unknown) => unknown>, Listener<Event>, false>;
  private failure: Error | null = null;

  constructor({ post, listen }: Transport, onEvent: (event: Event) => void) {
    // If `on` returned anything, birpc would hold back the first calls to await it, and later ones could overtake them.
    this.rpc = createBirpc(
      { event: onEvent },
      { post, on: (receive) => void listen(receive), timeout: NO_TIMEOUT, proxify: false },
    );
  }

  call<Name extends keyof Calls & string>(name: Name, args: Calls[Name]['args']): Promise<Calls[Name]['reply']> {
    return this.failure ? Promise.reject(this.failure) : this.rpc.$call<string>(name, args);
  }

  /** Fails the calls under way, and all later ones. */
  close(failure: Error): void {
    this.failure = failure;
    this.rpc.$close(failure);
  }
}

/** The answering end. Calls are begun in the order in which they were made. Returns the way to send an event. */
export function serve<Event>(
  { post, listen }: Transport,
  answer: (name: string, args: unknown) => unknown,
): (event: Event) => void {
  const rpc = createBirpc<Listener<Event>, object, false>(
    {},
    { post, on: listen, proxify: false, resolver: (name) => (args: unknown) => answer(name, args) },
  );
  return (event) => void rpc.$callEvent('event', event);
}
