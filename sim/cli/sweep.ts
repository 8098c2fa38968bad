import type { Command } from 'commander';

export function addSweepCommands(_vivarium: Command): void {}
