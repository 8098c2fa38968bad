// What the user's hand does to the grid, between ticks.
export { removeFood } from './grid';
