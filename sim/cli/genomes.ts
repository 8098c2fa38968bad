import type { Command } from 'commander';

export function addGenomeCommands(_vivarium: Command): void {}
