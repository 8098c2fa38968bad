import * as fc from 'fast-check';

// The same cases in every run. Set TEST_SEED to try others.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
