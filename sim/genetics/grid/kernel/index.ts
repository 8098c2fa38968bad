// What the main thread calls. A world's kernel exports all of it, and adds runTask, addBot, placeOrgan and die.

export { applyQueued } from '../../kernel/holders';
export * from '../../kernel/index';
export * from './edits';
export { beside, placeFood, removeFood } from './grid';
export { headList, listHeads, listLabels } from './heads';
