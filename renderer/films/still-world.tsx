import { useStandingStill } from '../ui/standing-still.ts';
import './films.css';
import type { JSX } from 'preact';
import type { SimInfo, Status, WorldFacts } from '../../sim/host/messages.ts';
import { info, kind, status } from '../state.ts';

export interface WorldNow {
  readonly kind: WorldFacts;
  readonly world: SimInfo;
  readonly now: Status;
}

/** Pauses the open world while a form about it is shown. */
export function StillWorld({ Form }: { Form(props: WorldNow): JSX.Element }): JSX.Element | null {
  const facts = kind.value;
  const world = info.value;
  const now = status.value;
  useStandingStill();
  return facts && world && now ? <Form key={world.sim} kind={facts} world={world} now={now} /> : null;
}
