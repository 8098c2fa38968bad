import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';

export function Thumbnail({ png }: { readonly png: Uint8Array | null }): JSX.Element {
  const url = useMemo(() => png && URL.createObjectURL(new Blob([png.slice()], { type: 'image/png' })), [png]);
  useEffect(() => () => URL.revokeObjectURL(url ?? ''), [url]);
  return url ? (
    <img
      class="thumbnail"
      src={url}
      alt=""
      onLoad={({ currentTarget: image }) => image.classList.toggle('coarse', image.naturalHeight < image.height)}
    />
  ) : (
    <span class="thumbnail" />
  );
}
