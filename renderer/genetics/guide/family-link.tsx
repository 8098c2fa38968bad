import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { panel } from '../../state.ts';
import { chosenClade, pointedClade } from '../../time/state.ts';

interface LinkProps {
  readonly class: string;
  readonly style?: Readonly<Record<string, string>>;
  readonly title?: string;
  /** Its key. Without one there is no page, and so no link. */
  readonly family: number | undefined;
  readonly children: ComponentChildren;
}

/** Pointing at it lights the family up on the map, and a click opens its page. */
export function FamilyLink({ family, ...rest }: LinkProps): JSX.Element {
  const leave = (): void => {
    if (pointedClade.peek() === family) pointedClade.value = null;
  };
  useEffect(() => leave, [family]);
  if (family === undefined) return <span {...rest} />;
  const point = (): void => {
    pointedClade.value = family;
  };
  const open = (): void => {
    chosenClade.value = family;
    panel.value = 'tree';
  };
  return (
    <button
      {...rest}
      type="button"
      onPointerEnter={point}
      onFocus={point}
      onPointerLeave={leave}
      onBlur={leave}
      onClick={open}
    />
  );
}
