import type { JSX } from 'preact';
import { type Drawing, DrawingIcon } from '../../ui/drawing.tsx';

/** What the shapes of a close-up mean. */
export function ShapeKeys({ shapes }: { readonly shapes: Readonly<Record<string, Drawing>> }): JSX.Element {
  return (
    <>
      {Object.entries(shapes).map(([meaning, drawing]) => (
        <span class="key" key={meaning}>
          <DrawingIcon drawing={drawing} />
          {meaning}
        </span>
      ))}
    </>
  );
}
