const LIST = new Intl.ListFormat('en-GB');
const CHOICE = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "a, b and c", each once. */
export const allOf = (items: Iterable<string>): string => LIST.format(new Set(items));
export const anyOf = (items: Iterable<string>): string => CHOICE.format(new Set(items));

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
export const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
