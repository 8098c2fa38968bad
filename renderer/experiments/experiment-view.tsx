import type { JSX } from 'preact';

export function ExperimentView(): JSX.Element | null {
  return null;
}
