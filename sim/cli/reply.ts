import type { Command } from 'commander';

export function addReply(_vivarium: Command): void {}
