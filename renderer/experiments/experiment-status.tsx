import type { JSX } from 'preact';

export function ExperimentStatus(): JSX.Element | null {
  return null;
}
