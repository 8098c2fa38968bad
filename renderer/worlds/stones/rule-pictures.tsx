import type { JSX } from 'preact';
import {
  type CellCondition,
  NEAR_CELLS,
  type RuleOfThumb,
  type SimpleRule,
  WISH_X,
  WISH_Y,
} from '../../../sim/worlds/stones/messages.ts';
import { Strokes } from '../../ui/drawing.tsx';
import { ARROW } from './artwork.ts';
import { sentenceOf } from './words.ts';

/** A stone at a cell of a picture whose cells are 100 apart. */
export function Disc({ x, y, look }: { readonly x: number; readonly y: number; readonly look: string }): JSX.Element {
  return <circle class={`disc ${look}`} cx={100 * x} cy={100 * y} r={look === 'empty' ? 34 : 43} />;
}

/** It reaches from the stone at the origin into the cell that is wished for. */
export function WishArrow({ wish }: { readonly wish: number }): JSX.Element {
  const turn = (Math.atan2(WISH_X[wish], -WISH_Y[wish]) * 180) / Math.PI;
  return (
    <g transform={`rotate(${turn}) translate(0 -52) scale(1.25)`}>
      <Strokes drawing={ARROW} />
    </g>
  );
}

interface CaseProps {
  readonly conditions: readonly CellCondition[];
  readonly wish: number;
}

/** The cells that the case does not look at are blank. */
function Case({ conditions, wish }: CaseProps): JSX.Element {
  return (
    <svg class="stone-picture" viewBox="-150 -150 300 300" aria-hidden="true">
      <path class="grid" d="M-50 -150V150M50 -150V150M-150 -50H150M-150 50H150" />
      {conditions.map(({ cell, isTaken }) => (
        <Disc key={cell} {...NEAR_CELLS[cell]} look={isTaken ? 'other' : 'empty'} />
      ))}
      <Disc x={0} y={0} look="itself" />
      <WishArrow wish={wish} />
    </svg>
  );
}

export function RulePictures({ rule }: { readonly rule: SimpleRule & Partial<RuleOfThumb> }): JSX.Element {
  const { cell, ifTaken, otherwise, exception } = rule;
  return (
    <div class="stone-rule">
      <div>
        {cell !== null && <Case conditions={[{ cell, isTaken: true }]} wish={ifTaken} />}
        <Case conditions={cell === null ? [] : [{ cell, isTaken: false }]} wish={otherwise} />
        {exception && <Case {...exception} />}
      </div>
      <p>{sentenceOf(rule)}</p>
    </div>
  );
}
