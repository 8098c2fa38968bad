// Whether a session plays, how fast, and at which events it pauses. The user's choices are kept in the run's metadata.
import type { WorldEvent } from '../core/events.ts';
import { Clock } from './clock.ts';
import type { Speed, Status } from './messages.ts';
import type { RunRecord } from './run-record.ts';

/** Most creatures live for a few dozen ticks: at full speed, one would be dead before the click is over. */
const FOLLOWING_SPEED = 2;

export class Playback {
  readonly clock: Clock;

  constructor(
    private readonly record: RunRecord,
    tick: () => void,
  ) {
    this.clock = new Clock(record.metadata.speed, tick);
  }

  /** The clock runs slower than this while a creature is followed. */
  get chosenSpeed(): Speed {
    return this.record.metadata.speed;
  }

  get status(): Pick<Status, 'running' | 'speed' | 'isSlowed' | 'rate' | 'pauseAt'> {
    const { running, speed, rate } = this.clock;
    return { running, speed, isSlowed: speed !== this.chosenSpeed, rate, pauseAt: this.record.metadata.pauseAt };
  }

  play(running: boolean): void {
    this.clock.set(running, this.clock.speed);
    this.record.update({ running });
  }

  setSpeed(speed: Speed): void {
    this.clock.set(this.clock.running, speed);
    this.record.update({ speed });
  }

  setFollowing(isFollowing: boolean): void {
    const { chosenSpeed, clock } = this;
    clock.set(clock.running, isFollowing ? Math.min(chosenSpeed ?? FOLLOWING_SPEED, FOLLOWING_SPEED) : chosenSpeed);
  }

  pauseAt(kinds: readonly string[]): void {
    this.record.update({ pauseAt: [...kinds] });
  }

  /** The first of these events at which the user has asked to pause. */
  awaitedAmong(events: readonly WorldEvent[]): WorldEvent | undefined {
    return events.find(({ kind }) => this.record.metadata.pauseAt.includes(kind));
  }

  /** Unlike a pause, this is not kept: a run that was playing plays on when it is resumed. */
  close(): void {
    this.clock.set(false, null);
  }
}
