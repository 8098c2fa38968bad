import { LAUNCHER_PID } from '../runtime/hand-over.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const POLL_MS = 50;

/** From now on, Ctrl-C and other signals ask for a clean stop. So does the exit of the launcher that started us. */
export function listenForStop(): () => boolean {
  let isAsked = false;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      isAsked = true;
    });
  }
  const launcher = process.env[LAUNCHER_PID];
  return () => isAsked || (launcher !== undefined && Number(launcher) !== process.ppid);
}

/** The same, for work in other threads. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  const isAsked = listenForStop();
  setInterval(() => isAsked() && controller.abort(), POLL_MS).unref();
  return controller.signal;
}
