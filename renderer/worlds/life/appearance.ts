// A world's style and colours are kept in its file. One that has none takes those that were last shown.
import { batch, effect } from '@preact/signals';
import { ask } from '../../connection.ts';
import { remembered } from '../../remembered.ts';
import { info, palette, styleName } from '../../state.ts';

const keptColours = remembered<string>('life-colours', '');
// The sim refuses a frame with anything else in its palette, whichever world is open.
const isValidPalette = /^(#[0-9a-f]{6})?(,(#[0-9a-f]{6})?){0,255}$/i.test(keptColours.peek());
palette.value = keptColours.peek() !== '' && isValidPalette ? keptColours.peek().split(',') : [];
effect(() => {
  keptColours.value = palette.value.join(',');
});

export function storeAppearance(): void {
  void ask('setAppearance', { appearance: { style: styleName.peek(), palette: palette.peek() } });
}

/** For a world that has just been opened. */
export function loadAppearance(): void {
  const stored = info.peek()?.appearance;
  if (!stored) {
    storeAppearance();
    return;
  }
  batch(() => {
    styleName.value = stored.style;
    palette.value = stored.palette;
  });
}
