// A command has the icon and the colour of its row in the world's table, wherever it is shown.
import { Icon, type IconNode, type LucideProps } from 'lucide-preact';
import type { JSX } from 'preact';
import type { CommandSpec } from '../../sim/genetics/messages.ts';
import { geneticKind } from './conditions.ts';

export function commandNamed(name: string | null | undefined): CommandSpec | undefined {
  const { commands, organCommands } = geneticKind.value.genetics;
  return [commands, organCommands].find((table) => Object.hasOwn(table, name ?? ''))?.[name ?? ''];
}

/** For a `style` attribute. */
export const hueOf = (command: string | null | undefined): Readonly<Record<string, string | undefined>> => ({
  '--hue': commandNamed(command)?.colour,
});

export function CommandIcon({ command, ...rest }: LucideProps & { readonly command: string }): JSX.Element {
  return <Icon iconNode={(commandNamed(command)?.icon ?? []) as IconNode} {...rest} />;
}

export const isTrait = (name: string): boolean => Object.hasOwn(geneticKind.value.genetics.traits ?? {}, name);

export function TraitIcon({ trait, ...rest }: LucideProps & { readonly trait: string }): JSX.Element {
  return <Icon iconNode={(geneticKind.value.genetics.traits?.[trait]?.icon ?? []) as IconNode} {...rest} />;
}
