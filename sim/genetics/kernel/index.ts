// What the main thread calls. A world's kernel exports all of it.
export { differences, enrol, enterCensus, findTwin } from './genotypes';
export { lineageOf } from './lineage';
export { allocate, free } from './pool';
export { bypassPrunable, dropPrunable, handDownFamilies, markBranches } from './pruning';
export { attach } from './thread';
