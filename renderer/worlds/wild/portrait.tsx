// A whole body in its family's colour, for the guide.
import type { JSX } from 'preact';
import { type SpecimenHead, STEP_X, STEP_Y } from '../../../sim/genetics/guide/messages.ts';
import { DRAWINGS } from '../../../sim/worlds/wild/messages.ts';
import { geneticKind } from '../../genetics/conditions.ts';
import { Strokes, tinted } from '../../ui/drawing.tsx';
import type { PortraitProps } from '../world-view.ts';

type Shape = keyof typeof DRAWINGS;

const BARK = '#b09468';

function Organs({
  head: { x, y, organs, trade },
  colour,
}: {
  readonly head: SpecimenHead;
  readonly colour: string;
}): JSX.Element {
  const { spike } = geneticKind.value.genetics.organRoles;
  const place = trade === 'plant' ? 'translate(0 -74) scale(1.4)' : 'translate(0 -104) scale(0.9)';
  return (
    <>
      {organs.map(({ direction, role }) => (
        <g key={direction} transform={`translate(${100 * x} ${100 * y}) rotate(${direction * 45}) ${place}`}>
          <Strokes drawing={tinted(DRAWINGS[role as Shape], role === 'spike' ? spike.colour : colour)} />
        </g>
      ))}
    </>
  );
}

/** A stem is thicker the more heads it bears. */
function Stems({ specimen }: Pick<PortraitProps, 'specimen'>): JSX.Element {
  const loads = new Map<string, number>();
  const stems = specimen.toReversed().map(({ x, y, stem }) => {
    const foot = stem === undefined ? [x, y] : [x + STEP_X[stem], y + STEP_Y[stem]];
    const load = 1 + (loads.get(String([x, y])) ?? 0);
    loads.set(String(foot), load + (loads.get(String(foot)) ?? 0));
    const path = `M${100 * x},${100 * y}L${100 * foot[0]},${100 * foot[1]}`;
    return { path, colour: BARK, width: (stem === undefined ? 30 : 11) + 6 * Math.log2(load) };
  });
  return <Strokes drawing={stems} />;
}

export function WildPortrait({ specimen, colour }: PortraitProps): JSX.Element {
  const [{ trade }] = specimen;
  const shape = trade === 'plant' ? 'grass' : (trade as Shape);
  return (
    <>
      {specimen.map((head) => (
        <Organs key={`${head.x} ${head.y}`} head={head} colour={colour} />
      ))}
      {specimen.length > 1 ? (
        <Stems specimen={specimen} />
      ) : (
        <g transform={shape === 'grass' ? 'translate(0 -14) scale(1.3)' : 'scale(1.7)'}>
          <Strokes drawing={tinted(DRAWINGS[shape], colour)} />
        </g>
      )}
    </>
  );
}
