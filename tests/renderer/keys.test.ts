import { expect, it } from 'vitest';
import { shortcutOf } from '../../renderer/keys.ts';

const NONE = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

it.each([
  ['Russian', 'т', 'KeyN', {}, 'N'],
  ['Russian', 'ю', 'Period', {}, '.'],
  ['Russian', 'х', 'BracketLeft', {}, '['],
  ['Russian', '?', 'Digit7', { shiftKey: true }, '?'],
  ['Russian', 'я', 'KeyZ', { ctrlKey: true }, 'CmdOrCtrl+Z'],
  ['Russian', 'Я', 'KeyZ', { metaKey: true, shiftKey: true }, 'CmdOrCtrl+Shift+Z'],
  ['Greek', 'φ', 'KeyF', {}, 'F'],
  ['Hebrew', 'ח', 'KeyJ', {}, 'J'],
  ['Arabic', 'ؤ', 'KeyC', {}, 'C'],
  ['Thai', 'ื', 'KeyN', {}, 'N'],
  ['Thai', 'ภ', 'Digit4', {}, '4'],
  ['Dvorak', 'n', 'KeyL', {}, 'N'],
  ['Dvorak', 'v', 'Period', {}, 'V'],
  ['Dvorak', '.', 'KeyE', {}, '.'],
  ['AZERTY', 'z', 'KeyW', { ctrlKey: true }, 'CmdOrCtrl+Z'],
  ['AZERTY', ',', 'KeyM', {}, ','],
  ['AZERTY', '1', 'Digit1', { shiftKey: true }, '1'],
  ['German', 'ü', 'BracketLeft', {}, 'Ü'],
  ['German', '[', 'Digit8', { ctrlKey: true, altKey: true }, '['],
  ['US', 'Escape', 'CapsLock', {}, 'Escape'],
  ['US', 'f', 'KeyF', { altKey: true }, 'Alt+F'],
])('on a %s layout, reads %s at %s with %o as %s', (_, key, code, modifiers, shortcut) => {
  expect(shortcutOf({ key, code, ...NONE, ...modifiers })).toBe(shortcut);
});
