// A network at work: the weights of each neuron, and which of them fire.
import type { JSX } from 'preact';
import type { NeuronView } from '../../../sim/worlds/stones/messages.ts';
import { figure } from '../../format.ts';
import { CellMap, heatOf } from './heat-map.tsx';

const fires = ({ sum }: NeuronView): boolean => sum > 0;
const signed = (value: number): string => (value > 0 ? '+' : '') + figure(value).replace('-', '−');

const describe = (neuron: NeuronView): string =>
  `With a bias of ${signed(neuron.bias)} it sums to ${signed(neuron.sum)}, so it ${fires(neuron) ? 'fires' : 'is silent'}.`;

interface NeuronsProps {
  readonly hidden: readonly NeuronView[];
  readonly outputs: readonly NeuronView[];
  readonly wish: string;
  /** Of the square that a neuron's weights are laid out in. */
  readonly side: number;
  /** Which input lies at a cell of that square. A cell without one gives -1. */
  inputAt(cell: number): number;
  isActive(input: number): boolean;
}

export function Neurons({ hidden, outputs, wish, side, inputAt, isActive }: NeuronsProps): JSX.Element {
  return (
    <>
      <section>
        <h3>
          Hidden neurons
          <span>
            {hidden.filter(fires).length} of {hidden.length} fire
          </span>
        </h3>
        <ol class={side > 3 ? 'neurons' : 'neurons small'} aria-label="Hidden neurons">
          {hidden.map((neuron, index) => (
            <li key={index} class={fires(neuron) ? 'fires' : undefined} title={describe(neuron)}>
              <CellMap
                columns={side}
                rows={side}
                label={`The weights of neuron ${index + 1}`}
                colourOf={(cell) => heatOf(neuron.weights[inputAt(cell)] ?? 0, isActive(inputAt(cell)))}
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
            ab = {outputs.map((neuron) => Number(fires(neuron))).join('')} means “{wish}”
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
    </>
  );
}
