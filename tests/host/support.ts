// The sim process's side of the channel, without the process.
import { onTestFinished } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { answerMain, answerPage } from '../../sim/host/handlers.ts';
import { Host } from '../../sim/host/host.ts';

export function hostIn(folder, events = []) {
  const push = (event) => events.push(event);
  const host = new Host(folder, { toPage: push, toMain: push, crash: push });
  onTestFinished(() => host.close());
  const caller =
    (answer) =>
    (call, args = null) =>
      answer(host, call, args && { sim: host.current?.sim, ...args });
  return {
    host,
    page: caller(answerPage),
    main: caller(answerMain),
    now: () => ({ ...host.current.status(), digest: digestOf(host.current.simulation.world) }),
    notices: () => events.flatMap(({ notice }) => notice?.text ?? []),
  };
}
