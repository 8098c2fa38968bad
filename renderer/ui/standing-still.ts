import { useEffect } from 'preact/hooks';
import { setRunning } from '../commands.ts';
import { info, status } from '../state.ts';
import { useStatus } from './queries.ts';

/** The open world is paused for as long as the component is drawn. */
export function useStandingStill(): void {
  const world = info.value;
  const isReady = useStatus('branch') !== undefined;
  useEffect(() => {
    if (!status.peek()?.running) return undefined;
    setRunning(false);
    return () => info.peek() === world && setRunning(true);
  }, [world, isReady]);
}
