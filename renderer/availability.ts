// The commands that a world has no use for, going by what it declares.
import { effect } from '@preact/signals';
import type { Command } from '../main/bridge.ts';
import type { WorldFacts } from '../sim/host/messages.ts';
import { hasGenetics } from './genetics/conditions.ts';
import { kind, unavailable } from './state.ts';
import { viewOf } from './worlds/registry.ts';

function unavailableIn(facts: WorldFacts): Command[] {
  const { name, hasDescent, hasLand, colourings } = facts;
  const { tools, second, isAlwaysFitted } = viewOf(name);
  const needs: readonly (readonly [isMet: boolean | undefined, ...commands: Command[]])[] = [
    [hasDescent, 'showTree'],
    [hasGenetics(facts), 'workbench'],
    [hasLand, 'importLand', 'exportLand'],
    [colourings.length > 1, 'nextColouring'],
    [tools.length > 0, 'nextTool'],
    [tools.some(({ command }) => command === 'placeCensus'), 'placeCensus'],
    ['Inspector' in second, 'stopFollowing'],
    [!isAlwaysFitted, 'zoomIn', 'zoomOut', 'fit'],
  ];
  return needs.flatMap(([isMet, ...commands]) => (isMet ? [] : commands));
}

/** Keeps the page's controls and the menu in step with the open world. */
export function watchAvailability(): void {
  effect(() => {
    if (!kind.value) return;
    const commands = unavailableIn(kind.value);
    unavailable.value = commands;
    window.desktop.setUnavailable(commands);
  });
}
