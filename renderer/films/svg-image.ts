import type { Size } from '../../sim/host/messages.ts';

/** What style sheets may say of a shape. An SVG that is loaded as an image sees none of them. */
const STYLES: readonly string[] = [
  ...['fill', 'fill-opacity', 'opacity', 'visibility', 'vector-effect'],
  ...['stroke', 'stroke-width', 'stroke-opacity', 'stroke-dasharray', 'stroke-linecap'],
  ...['font-size', 'font-family', 'font-weight', 'text-anchor', 'dominant-baseline'],
];

/** An SVG of the page as it looks now, at any size. */
export async function imageOf(svg: SVGSVGElement, { width, height }: Size): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll('*');
  for (const [index, shape] of copy.querySelectorAll('*').entries()) {
    const style = getComputedStyle(originals[index]);
    for (const name of STYLES) shape.setAttribute(name, style.getPropertyValue(name));
    shape.removeAttribute('style');
  }
  // It may be filled with gradients from elsewhere in the page.
  for (const gradient of document.querySelectorAll('linearGradient, radialGradient'))
    copy.append(gradient.cloneNode(true));
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}
