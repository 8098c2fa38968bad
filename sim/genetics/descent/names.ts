import { mix } from '../../core/random.ts';

const ONSETS = 'b br ch d dr f g gl h j k kr l m n p qu r s sh st t th tr v z'.split(' ');
const MIDDLES = 'b d l ll m mb n nd r rr s ss t v z'.split(' ');
const VOWELS = 'a a e e i o o u'.split(' ');
const ENDINGS = ['', '', '', 'n', 'n', 'r', 'l', 's', 'x', 'th'];

/** A word of two or three syllables. */
function wordOf(hash: number): string {
  let bits = hash;
  const pick = (choices: readonly string[]): string => {
    bits = mix(bits + 1);
    return choices[(bits >>> 0) % choices.length];
  };
  const stem = pick(ONSETS) + pick(VOWELS) + pick(MIDDLES) + pick(VOWELS);
  const word = stem + (hash & 1 ? pick(MIDDLES) + pick(VOWELS) : pick(ENDINGS));
  return word[0].toUpperCase() + word.slice(1).replace('uu', 'u');
}

/** It is made from where and when the founder arose, so a replay gives the same name. */
export function familyName(seed: number, born: number, place: number, taken: readonly string[]): string {
  for (let hash = mix(mix(mix(seed) + born) + place); ; hash = mix(hash + 1)) {
    const name = wordOf(hash);
    if (!taken.includes(name)) return name;
  }
}
