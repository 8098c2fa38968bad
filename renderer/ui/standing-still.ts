import { useEffect } from 'preact/hooks';
import { setRunning } from '../commands.ts';
import { info, status } from '../state.ts';
import { useStatus } from './queries.ts';

/** The open world is paused for as long as the component is drawn. */
export function useStandingStill(): void {
  const world = info.value;
  const isReady = useStatus('branch') !== undefined;
  useEffect(() => {
    const now = status.peek();
    if (!now) return undefined;
    // Even if it seems paused: a Play may be waiting for a seek to end.
    setRunning(false);
    return () => now.running && info.peek() === world && setRunning(true);
  }, [world, isReady]);
}
