import type { JSX } from 'preact';

export function PictureDialog(): JSX.Element | null {
  return null;
}
