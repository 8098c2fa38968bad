import type { JSX } from 'preact';
import { useStatus } from '../../ui/queries.ts';

export function LifePanel(): JSX.Element {
  return <h3>{useStatus('params')?.rule}</h3>;
}
