import type { CallSet } from '../call-set.ts';
import type { WorkbenchCalls } from './messages.ts';

export const workbenchCalls: CallSet<WorkbenchCalls> = { shapes: {}, handlers: () => ({}) };
