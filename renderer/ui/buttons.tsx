import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Command } from '../../main/bridge.ts';
import { hintOf, runCommand } from '../commands.ts';
import { isAvailable } from '../state.ts';

interface ButtonProps {
  readonly icon?: LucideIcon;
  /** Without it the button is only its icon, and the hint is its name. */
  readonly text?: string;
  readonly hint?: string;
  readonly look?: 'primary' | 'outlined';
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  onClick(): void;
}

export function Button({ icon: Icon, text, hint, look, disabled, pressed, onClick }: ButtonProps): JSX.Element {
  const classes = ['button', look, text ? undefined : 'icon-only'].filter(Boolean).join(' ');
  return (
    <button
      type="button"
      class={classes}
      title={hint}
      aria-label={text ?? hint}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {Icon && <Icon size={16} />}
      {text && <span>{text}</span>}
    </button>
  );
}

export function CommandButton({
  command,
  ...rest
}: { readonly command: Command } & Omit<ButtonProps, 'onClick'>): JSX.Element | null {
  if (!isAvailable(command)) return null;
  return <Button hint={hintOf(command)} onClick={() => runCommand(command)} {...rest} />;
}
