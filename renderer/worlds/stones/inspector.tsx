import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Selection } from '../../../sim/host/messages.ts';
import type { StoneDetails } from '../../../sim/worlds/stones/messages.ts';
import { cssColour, percent } from '../../format.ts';
import { Meter } from '../../ui/meter.tsx';
import { CellMap } from './heat-map.tsx';
import { NearMind } from './near-mind.tsx';
import { Neurons } from './neurons.tsx';
import { Preferences } from './preferences.tsx';

const ARROWS: Readonly<Record<StoneDetails['wish'], LucideIcon>> = {
  up: ArrowUp,
  down: ArrowDown,
  right: ArrowRight,
  left: ArrowLeft,
};

const VERDICTS: Readonly<Record<StoneDetails['ahead'], string>> = {
  empty: 'The guard would allow it.',
  stone: 'The guard would refuse: a stone is there.',
  'off the board': 'The guard would refuse: that is off the board.',
};

/** For a stone that sees the whole board. */
function WideMind({ stone }: { readonly stone: StoneDetails }): JSX.Element {
  const { side } = stone;
  const seen = new Set(stone.seen);
  return (
    <>
      <section>
        <h3>What it sees</h3>
        <div class="sight">
          <CellMap
            columns={side}
            rows={side}
            label="The board as the stone sees it"
            colourOf={(cell) =>
              cell === stone.itself ? [255, 255, 255] : seen.has(cell) ? [86, 96, 116] : [16, 20, 28]
            }
          />
          <p class="help">
            The board now, with itself in white; a centred view shifts it round. Stones that move before its next turn
            often change its wish.
          </p>
        </div>
      </section>
      <Neurons {...stone} inputAt={(cell) => cell} isActive={(input) => seen.has(input)} />
    </>
  );
}

export function StoneInspector({ selection }: { readonly selection: Selection<StoneDetails> }): JSX.Element {
  const stone = selection.details;
  const { near, hidden, outputs, origins } = stone;
  const Arrow = ARROWS[stone.wish];
  return (
    <>
      <section class="identity">
        <span class="wishing-stone" style={{ background: near ? 'var(--accent)' : cssColour(stone.colour) }}>
          <Arrow size={26} strokeWidth={3} />
        </span>
        <div>
          <h2>
            Stone at {selection.x}, {selection.y} would wish {stone.wish}
          </h2>
          <p class={stone.isGranted ? 'help' : 'failure'}>{VERDICTS[stone.ahead]}</p>
        </div>
      </section>
      {near ? <NearMind stone={stone} near={near} /> : <WideMind stone={stone} />}
      <Preferences
        title="Its preferences"
        preferences={[...hidden, ...outputs].flatMap(({ preference }) => preference ?? [])}
      />
      <Meter
        label="Whose weights"
        text={`${percent(origins[0].share)} ${origins[0].label.toLowerCase()}`}
        parts={origins.map(({ share, colour }) => ({ share, colour: cssColour(colour) }))}
      />
    </>
  );
}
