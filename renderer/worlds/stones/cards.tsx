// The three cards that explain the world when it is first opened.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { WISHES } from '../../../sim/worlds/stones/messages.ts';
import { remembered } from '../../remembered.ts';
import { Button } from '../../ui/buttons.tsx';
import { Strokes } from '../../ui/drawing.tsx';
import { ARROW, CROSS } from './artwork.ts';
import { Disc, WishArrow } from './rule-pictures.tsx';

const RIGHT = WISHES.indexOf('right');

interface Card {
  readonly title: string;
  readonly text: string;
  readonly picture: JSX.Element;
}

const CARDS: readonly Card[] = [
  {
    title: 'The wish',
    text: 'Each stone has a small neural network. In every tick it looks round, and wishes for one step: up, down, left or right.',
    picture: (
      <>
        <Disc x={-1} y={-1} look="other" />
        <Disc x={0} y={1} look="other" />
        <Disc x={0} y={0} look="itself" />
        <WishArrow wish={RIGHT} />
      </>
    ),
  },
  {
    title: 'The guard',
    text: 'The guard grants a wish only if that cell is free. A stone that is refused stays where it is, and others pile up behind it.',
    picture: (
      <>
        <Disc x={1} y={0} look="other" />
        <Disc x={0} y={0} look="itself" />
        <WishArrow wish={RIGHT} />
        <g transform="translate(100 -62) scale(0.8)">
          <Strokes drawing={CROSS} />
        </g>
      </>
    ),
  },
  {
    title: 'The exchange',
    text: 'A stone caught between two others has its network overwritten by theirs. So networks that keep out of jams can spread.',
    picture: (
      <>
        <Disc x={0} y={0} look="caught" />
        {[-1, 1].map((x) => (
          <g key={x}>
            <Disc x={x} y={0} look="other" />
            <g transform={`translate(${62 * x} 0) rotate(${-90 * x})`}>
              <Strokes drawing={ARROW} />
            </g>
          </g>
        ))}
      </>
    ),
  },
];

/** The number of the card that is shown, or anything else once they have been read. */
const shown: Signal<string> = remembered<string>('stonesCard', '0');

const goTo = (card: string) => (): void => {
  shown.value = card;
};

export const showCards: () => void = goTo('0');

export function StonesCards(): JSX.Element | null {
  const index = Number(shown.value);
  if (!CARDS[index]) return null;
  const { title, text, picture } = CARDS[index];
  const isLast = index === CARDS.length - 1;
  return (
    <section class="stones-cards floating" aria-label="How the stones work">
      <svg class="stone-picture" viewBox="-150 -150 300 300" aria-hidden="true">
        {picture}
      </svg>
      <div aria-live="polite">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <footer>
        <span class="help">
          {index + 1} of {CARDS.length}
        </span>
        {!isLast && <Button text="Skip" onClick={goTo('done')} />}
        <Button text={isLast ? 'Done' : 'Next'} look="primary" onClick={goTo(isLast ? 'done' : String(index + 1))} />
      </footer>
    </section>
  );
}
