// When a call gets its turn, while the session's `Activity` is at work. One that waits fails if its world is closed.
import { isLargeRun } from './large-files.ts';
import type { Session } from './session.ts';

type Action<Result> = (session: Session) => Result | Promise<Result>;

/** Each gives the open session, and fails if `sim` has been closed. Only `session` finishes a tick under way. */
interface Sessions {
  session(sim: number): Session;
  midTick(sim: number): Session;
}

export class CallOrder {
  /** The end of the last snapshot that a call has had to wait for. */
  private awaitedSnapshot: Promise<void> | null = null;

  constructor(private readonly host: Sessions) {}

  /** For what the page reads again and again. It waits for the tick under way, and later calls may overtake it. */
  betweenTicks<Result>(sim: number, read: (session: Session) => Result): Result | Promise<Result> {
    const session = this.host.midTick(sim);
    return session.activity.betweenTicks(() => read(session));
  }

  /** Acts on a whole tick. A large run's snapshot is waited for, since frames would wait if it were hurried. */
  afterSnapshot<Result>(sim: number, action: Action<Result>): Result | Promise<Result> {
    const session = this.host.session(sim);
    return this.snapshotWaitOf(session)?.then(() => this.afterSnapshot(sim, action)) ?? action(session);
  }

  /** The same, with no seek under way. */
  settled<Result>(sim: number, action: Action<Result>): Result | Promise<Result> {
    const { host } = this;
    const awaited = host.midTick(sim).activity.seekEnded ?? this.snapshotWaitOf(host.session(sim));
    return awaited?.then(() => this.settled(sim, action)) ?? action(host.session(sim));
  }

  /** Acts at once, unless that would overtake a seek, or a call that waits for a snapshot. */
  inTurn(sim: number, action: Action<void>): void | Promise<void> {
    const session = this.host.midTick(sim);
    const { snapshotEnded, seekEnded } = session.activity;
    const awaited = seekEnded ?? (snapshotEnded === this.awaitedSnapshot ? snapshotEnded : null);
    return awaited ? awaited.then(() => this.inTurn(sim, action)) : action(session);
  }

  private snapshotWaitOf(session: Session): Promise<void> | null {
    const { snapshotEnded } = session.activity;
    this.awaitedSnapshot = snapshotEnded && isLargeRun(session) ? snapshotEnded : null;
    return this.awaitedSnapshot;
  }
}
