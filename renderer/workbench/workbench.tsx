import type { JSX } from 'preact';

export function Workbench(): JSX.Element | null {
  return null;
}
