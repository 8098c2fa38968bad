/** How many cases a costly property test tries. TEST_CASES=10 gives ten times as many. */
export const cases = (usual) => Math.ceil(usual * Number(process.env.TEST_CASES ?? 1));
