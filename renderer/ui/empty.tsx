import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

interface EmptyProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** Says what to do where there is nothing to show. */
export function Empty({ icon: Icon, title, children }: EmptyProps): JSX.Element {
  return (
    <div class="empty">
      <Icon size={28} strokeWidth={1.5} />
      <h2>{title}</h2>
      <p class="help">{children}</p>
    </div>
  );
}
