import { FAMILY_PIXELS, hexOf } from '../picture.ts';

export const STRAIN_COLOURING = 'strain';
export const UNNAMED_COLOUR = '#454c59';

/** In the order in which they are handed out. They stay apart with red-green colour blindness. */
const COLOURS: ReadonlyMap<string, string> = new Map([
  ['orange', '#f59a23'],
  ['blue', '#56b4ff'],
  ['white', '#f4f4f4'],
  ['purple', '#7c4ddb'],
  ['yellow', '#fbf36a'],
  ['red', '#d8342c'],
  ['green', '#2fb08c'],
]);
/** Of 256. It is near the golden angle, so that hues in a row lie far apart. */
const HUE_STEP = 97;

const hueFor = (index: number): string => hexOf(FAMILY_PIXELS[(index * HUE_STEP) & 0xff]);

/** The colour for a new strain. One that is called by a colour gets it, if it is still free. */
export function colourFor(name: string, taken: readonly string[]): string {
  const wanted = name
    .toLowerCase()
    .split(/\P{L}+/u)
    .flatMap((word) => COLOURS.get(word) ?? []);
  return [...wanted, ...COLOURS.values()].find((colour) => !taken.includes(colour)) ?? hueFor(taken.length);
}

/** For a strain that the user has not thought of a name for: that of the colour which it will get. */
export function suggestedName(strains: readonly { readonly name: string; readonly colour: string }[]): string {
  const [word] = [...COLOURS].find(([, colour]) => strains.every((each) => each.colour !== colour)) ?? [];
  return word ? word[0].toUpperCase() + word.slice(1) : `Strain ${strains.length + 1}`;
}
