// Which shortcut a key press stands for, on any keyboard layout.

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const KEY_NAMES: Readonly<Record<string, string>> = { ' ': 'Space', '+': 'Plus', '=': 'Plus' };

const US_PUNCTUATION: Readonly<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
};

const NON_LATIN_LETTER = /^(?!\p{Script=Latin})[\p{Letter}\p{Mark}]/u;

/** A layout with Latin letters goes by them. A letter of another script counts as the US key in its place. */
function characterOf({ key, code }: KeyPress): string {
  if (!NON_LATIN_LETTER.test(key)) return key;
  return US_PUNCTUATION[code] ?? code.replace(/^(Key|Digit)/, '');
}

/** In Electron's notation. */
export function shortcutOf(press: KeyPress): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = press;
  const character = characterOf(press);
  const name = KEY_NAMES[character] ?? (character.length === 1 ? character.toUpperCase() : character);
  // Ctrl with Alt is how some layouts type brackets.
  if (!metaKey && ctrlKey === altKey) return name;
  return `${altKey ? 'Alt' : 'CmdOrCtrl'}+${shiftKey ? 'Shift+' : ''}${name}`;
}
