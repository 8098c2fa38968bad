// A contest, played out on a small board in two colours.
import { RotateCcw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CONTEST_TICKS, type ContestView, type Moment } from '../../../sim/worlds/stones/messages.ts';
import { figure, percent } from '../../format.ts';
import { Button } from '../../ui/buttons.tsx';
import { Meter } from '../../ui/meter.tsx';
import { query } from './learning.ts';

// Blue against orange reads with any colour blindness.
export const OWN_COLOUR = '#56a8ff';
const RIVAL_COLOUR = '#ffa640';
const TICK_MS = 50;
const BOARD_PIXELS = 600;

export interface Pairing {
  readonly own: Moment;
  /** Null for random networks. */
  readonly rival: Moment | null;
}

export const sideName = (side: Moment | null): string =>
  side ? `Stones of tick ${figure(side.tick)}` : 'Random networks';

/** Each stone is a pie of the two sides' shares in its weights. */
function draw(context: CanvasRenderingContext2D, { side, cells, shares }: ContestView): void {
  const size = BOARD_PIXELS / side;
  const fillSectors = (colour: string, shareOf: (stone: number) => number): void => {
    context.fillStyle = colour;
    for (const [stone, cell] of cells.entries()) {
      const x = ((cell % side) + 0.5) * size;
      const y = (Math.floor(cell / side) + 0.5) * size;
      context.beginPath();
      context.moveTo(x, y);
      context.arc(x, y, 0.47 * size, 0, 2 * Math.PI * shareOf(stone));
      context.fill();
    }
  };
  context.clearRect(0, 0, BOARD_PIXELS, BOARD_PIXELS);
  fillSectors(RIVAL_COLOUR, (stone) => Number(shares[stone] < 1));
  fillSectors(OWN_COLOUR, (stone) => shares[stone]);
}

function useContest(pairing: Pairing, round: number): ContestView | null {
  const [view, setView] = useState<ContestView | null>(null);
  useEffect(() => {
    let isLive = true;
    const keys = { own: pairing.own.key, rival: pairing.rival?.key ?? null, round };
    const show = async (until: number): Promise<void> => {
      const next = isLive && (await query('contest', { ...keys, until, isWatched: true }));
      if (!next || !isLive) return;
      setView(next);
      if (next.tick < CONTEST_TICKS) setTimeout(() => show(next.tick + 1), TICK_MS);
    };
    void show(0);
    return () => {
      isLive = false;
    };
  }, [pairing, round]);
  return view;
}

export function ContestBoard({ pairing, onClose }: { readonly pairing: Pairing; onClose(): void }): JSX.Element {
  const [round, setRound] = useState(0);
  const view = useContest(pairing, round);
  const canvas = useRef<HTMLCanvasElement>(null);
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (context && view) draw(context, view);
  }, [view]);
  useEffect(() => section.current?.scrollIntoView({ block: 'nearest' }), [pairing]);
  const share = view?.share ?? 0.5;
  const sides = [
    { name: sideName(pairing.own), share, colour: OWN_COLOUR },
    { name: sideName(pairing.rival), share: 1 - share, colour: RIVAL_COLOUR },
  ];
  return (
    <section class="contest-board" ref={section} aria-label="A contest">
      <header>
        <div class="keys">
          {sides.map(({ name, colour }) => (
            <span class="key" key={colour}>
              <i style={{ background: colour }} />
              {name}
            </span>
          ))}
        </div>
        <Button icon={RotateCcw} hint="Watch another round" onClick={() => setRound(round + 1)} />
        <Button icon={X} hint="Close the contest" onClick={onClose} />
      </header>
      <canvas
        ref={canvas}
        width={BOARD_PIXELS}
        height={BOARD_PIXELS}
        role="img"
        aria-label="Each stone is coloured by how many of its weights come from each side"
      />
      <Meter
        label={`Shares of the weights, tick ${view?.tick ?? 0} of ${CONTEST_TICKS}`}
        text={sides.map((side) => percent(side.share)).join(' : ')}
        parts={sides}
      />
    </section>
  );
}
