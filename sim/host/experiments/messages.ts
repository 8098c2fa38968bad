export type ExperimentCalls = Record<never, never>;
