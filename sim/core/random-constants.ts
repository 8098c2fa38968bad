// Shared with the WebAssembly kernels.

/** 2³² divided by the golden ratio, as a signed number. */
export const WEYL_STEP = -0x61c88647;

// The multipliers of the integer hash lowbias32, from Chris Wellons's hash prospector (public domain).
export const MIX_FIRST = 0x7feb352d;
export const MIX_SECOND = -0x7b935975;
