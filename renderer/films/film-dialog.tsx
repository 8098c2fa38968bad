import type { JSX } from 'preact';

export function FilmDialog(): JSX.Element | null {
  return null;
}
