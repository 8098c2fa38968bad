export type PatternCalls = Record<never, never>;
