import type { JSX } from 'preact';

/** A picture that nothing holds is loaded and decoded again, while Chromium still keeps its last decoding. */
const held = new Map<string, HTMLImageElement>();

export function PresetPicture({ world, preset }: { readonly world: string; readonly preset: string }): JSX.Element {
  const src = `preset-${world}-${preset}.jpg`;
  if (!held.has(src)) held.set(src, Object.assign(new Image(), { src }));
  return <img src={src} alt="" />;
}
