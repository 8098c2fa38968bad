/** As a whole per cent, which is 0 or 100 only where that is exact. */
export function formatShare(share: number): string {
  const perCent = Math.round(share * 100);
  if (perCent === 0 && share > 0) return 'under 1%';
  return perCent === 100 && share < 1 ? 'over 99%' : `${perCent}%`;
}
