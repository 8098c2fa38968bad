// The eight directions, from north on clockwise.

export const angleOf = (direction: number): number => (direction * Math.PI) / 4;
export const stepX = (direction: number): number => Math.round(Math.sin(angleOf(direction)));
export const stepY = (direction: number): number => -Math.round(Math.cos(angleOf(direction)));
