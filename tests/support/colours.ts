import { differenceCiede2000, filterDeficiencyDeuter, filterDeficiencyProt } from 'culori';

const EYES = [(colour) => colour, filterDeficiencyDeuter(1), filterDeficiencyProt(1)];

/** How far apart two colours look to the eye that tells them apart worst. A difference of 10 is plain at a glance. */
export const leastDifference = (a, b) => Math.min(...EYES.map((see) => differenceCiede2000()(see(a), see(b))));

export const pairsOf = (list) => list.flatMap((a, index) => list.slice(index + 1).map((b) => [a, b]));

export const hexOf = (pixel) =>
  `#${[0, 8, 16].map((shift) => ((pixel >> shift) & 0xff).toString(16).padStart(2, '0')).join('')}`;
