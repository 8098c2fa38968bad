export type WorkbenchCalls = Record<never, never>;
