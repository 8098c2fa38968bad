import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Selection } from '../../../sim/host/messages.ts';
import type { NeuronView, StoneDetails } from '../../../sim/worlds/stones/messages.ts';
import { cssColour, figure, percent } from '../../format.ts';
import { Meter } from '../../ui/meter.tsx';
import { CellMap, heatOf } from './heat-map.tsx';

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

const fires = ({ sum }: NeuronView): boolean => sum > 0;
const signed = (value: number): string => (value > 0 ? '+' : '') + figure(value).replace('-', '−');

function describe(neuron: NeuronView): string {
  const urge = neuron.preference === null ? '' : ` Its preference is ${neuron.preference}.`;
  return `With a bias of ${signed(neuron.bias)} it sums to ${signed(neuron.sum)}, so it ${fires(neuron) ? 'fires' : 'is silent'}.${urge}`;
}

export function StoneInspector({ selection }: { readonly selection: Selection<StoneDetails> }): JSX.Element {
  const stone = selection.details;
  const { side, hidden, outputs, origins } = stone;
  const seen = new Set(stone.seen);
  const Arrow = ARROWS[stone.wish];
  return (
    <>
      <section class="identity">
        <span class="wishing-stone" style={{ background: cssColour(stone.colour) }}>
          <Arrow size={26} strokeWidth={3} />
        </span>
        <div>
          <h2>
            Stone at {selection.x}, {selection.y} would wish {stone.wish}
          </h2>
          <p class={stone.isGranted ? 'help' : 'failure'}>{VERDICTS[stone.ahead]}</p>
        </div>
      </section>
      <section>
        <h3>What it sees</h3>
        <div class="sight">
          <CellMap
            columns={side}
            rows={side}
            label="The board as the stone sees it"
            colourOf={(cell) =>
              cell === stone.itself ? [111, 220, 192] : seen.has(cell) ? [150, 160, 178] : [16, 20, 28]
            }
          />
          <p class="help">
            The board now, with itself in green; a centred view shifts it round. Stones that move before its next turn
            often change its wish.
          </p>
        </div>
      </section>
      <section>
        <h3>
          Hidden neurons
          <span>
            {hidden.filter(fires).length} of {hidden.length} fire
          </span>
        </h3>
        <ol class="neurons" aria-label="Hidden neurons">
          {hidden.map((neuron, index) => (
            <li key={index} class={fires(neuron) ? 'fires' : undefined} title={describe(neuron)}>
              <CellMap
                columns={side}
                rows={side}
                label={`The weights of neuron ${index + 1}`}
                colourOf={(cell) => heatOf(neuron.weights[cell], seen.has(cell))}
              />
              {signed(neuron.sum)}
            </li>
          ))}
        </ol>
        <p class="help">
          Orange weights excite and blue ones calm; the bright ones lie under a stone. A neuron fires, and is ringed,
          when its sum is above 0.
        </p>
      </section>
      <section>
        <h3>
          Outputs
          <span>
            ab = {outputs.map((neuron) => Number(fires(neuron))).join('')} means “{stone.wish}”
          </span>
        </h3>
        <ol class="outputs">
          {outputs.map((neuron, index) => (
            <li key={index} class={fires(neuron) ? 'fires' : undefined} title={describe(neuron)}>
              {'ab'[index]}
              <CellMap
                columns={hidden.length}
                rows={1}
                label={`The weights of output ${'ab'[index]}`}
                colourOf={(input) => heatOf(neuron.weights[input], fires(hidden[input]))}
              />
              <span>{signed(neuron.sum)}</span>
            </li>
          ))}
        </ol>
      </section>
      <Meter
        label="Whose weights"
        text={`${percent(origins[0].share)} ${origins[0].label.toLowerCase()}`}
        parts={origins.map(({ share, colour }) => ({ share, colour: cssColour(colour) }))}
      />
    </>
  );
}
