import type { JSX } from 'preact';

export function FilmProgress(): JSX.Element | null {
  return null;
}
