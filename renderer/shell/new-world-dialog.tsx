import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ParamValue, Size, WorldFacts } from '../../sim/host/messages.ts';
import { call } from '../connection.ts';
import { figure } from '../format.ts';
import { hasGenetics } from '../genetics/conditions.ts';
import { openBench } from '../genetics/workbench/open.ts';
import { info, kinds } from '../state.ts';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { ParamField } from '../ui/param-field.tsx';
import { Segments } from '../ui/segments.tsx';
import { inOrder } from '../worlds/registry.ts';
import { NewLand } from './new-land.tsx';
import { PresetPicture } from './preset-picture.tsx';
import { LEFT_WORLD_IS_KEPT } from './world-menu.tsx';

/** The fields as typed. The sim checks them. */
interface WorldForm {
  readonly kind: WorldFacts;
  readonly preset: string;
  readonly width: string;
  readonly height: string;
  readonly seed: string;
  /** Stands in for a seed that is left empty, so that the land that is shown is the one that is made. */
  readonly randomSeed: number;
  readonly params: Readonly<Record<string, ParamValue>>;
}

interface PartProps {
  readonly form: WorldForm;
  change(changes: Partial<WorldForm>): void;
}

const SIZES: readonly (readonly [label: string, factor: number])[] = [
  ['Small', 0.5],
  ['Usual', 1],
  ['Large', 2],
  ['Huge', 4],
];

/** A world with at most this many parameters shows them all in New, and not only the fixed ones. */
const FEW_PARAMS = 4;

const UNEVEN_LAND: WorldForm['params'] = { relief: 60, lakes: 10 };

const newSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

const asTyped = ({ width, height }: Size): Pick<WorldForm, 'width' | 'height'> => ({
  width: String(width),
  height: String(height),
});

function sizesOf({ sides, defaultSize: { width, height } }: WorldFacts): (readonly [label: string, size: Size])[] {
  return (
    sides.only?.map((side) => [`${side} × ${side}`, { width: side, height: side }]) ??
    SIZES.map(([label, factor]) => [label, { width: width * factor, height: height * factor }])
  );
}

const presetOf = ({ kind, preset }: WorldForm): WorldFacts['presets'][number] | undefined =>
  kind.presets.find(({ name }) => name === preset);

/** A preset's counts are for its own size. At another they keep their density. */
function countsFor(form: WorldForm): WorldForm['params'] {
  const { kind, width, height } = form;
  const { size, params = {} } = presetOf(form) ?? {};
  const cells = Number(width) * Number(kind.isSquare ? width : height);
  if (!size || !cells) return {};
  return Object.fromEntries(
    Object.entries(params).flatMap(([name, count]) => {
      const spec = kind.params[name];
      if (!('followsSize' in spec)) return [];
      return [[name, Math.max(spec.min, Math.round((Number(count) * cells) / (size.width * size.height)))]];
    }),
  );
}

const formFor = (kind: WorldFacts): WorldForm => ({
  kind,
  preset: kind.presets[0].name,
  ...asTyped(kind.presets[0].size ?? kind.defaultSize),
  seed: '',
  randomSeed: newSeed(),
  params: {},
});

function Kinds({ form, change }: PartProps): JSX.Element {
  return (
    <div class="stacked">
      <div class="segments kinds">
        {inOrder(kinds.value).map((kind) => (
          <button
            type="button"
            key={kind.name}
            aria-pressed={kind === form.kind}
            onClick={() => change({ ...formFor(kind), seed: form.seed })}
          >
            {kind.label}
          </button>
        ))}
      </div>
      <span class="of-kind">{form.kind.help}</span>
      <span class="of-preset">{presetOf(form)?.help}</span>
    </div>
  );
}

function Presets({ form, change }: PartProps): JSX.Element {
  const { presets, defaultSize } = form.kind;
  const listed = presets.filter(({ isUnlisted }) => !isUnlisted);
  // A size that the user typed stays, unless the old or the new preset has a size of its own.
  const sizeWith = (size?: Size): Partial<WorldForm> =>
    size || presetOf(form)?.size ? asTyped(size ?? defaultSize) : {};
  return (
    <fieldset class="presets" aria-label="Preset">
      {listed.map(({ name, label, help, size }) => (
        <label class="card" key={name} title={help}>
          <PresetPicture world={form.kind.name} preset={name} />
          <input
            type="radio"
            name="preset"
            value={name}
            checked={name === form.preset}
            onChange={() => change({ preset: name, params: {}, ...sizeWith(size) })}
          />
          <span>
            <b>{label}</b>
            <span class="help">{help}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function SizeAndSeed({ form, change }: PartProps): JSX.Element {
  const { sides, isSquare } = form.kind;
  const input = (
    field: 'width' | 'height' | 'seed',
    label: string,
    title: string,
    placeholder?: string,
  ): JSX.Element => (
    <TextField
      label={label}
      hint={title}
      inputMode="numeric"
      placeholder={placeholder}
      value={form[field]}
      onChange={(text) => change({ [field]: text })}
    />
  );
  const sizes = sizesOf(form.kind).map(([label, cells]) => [asTyped(cells), label] as const);
  const range = `In cells, from ${sides.min} to ${figure(sides.max)}`;
  return (
    <div class="size-and-seed">
      <div class="stacked">
        Size
        <Segments
          label="Size"
          choices={sizes}
          value={sizes.find(([size]) => size.width === form.width && (isSquare || size.height === form.height))?.[0]}
          onChange={(size) => change({ ...size })}
        />
      </div>
      {!sides.only && input('width', isSquare ? 'Side' : 'Width', range)}
      {!isSquare && input('height', 'Height', range)}
      {input('seed', 'Seed', 'The same seed and settings give the same world, every time', 'Random')}
    </div>
  );
}

function StartParams({ form, change }: PartProps): JSX.Element {
  const preset = presetOf(form);
  return (
    <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
      <summary>Settings for the start</summary>
      <div class="fields">
        {Object.entries(form.kind.params)
          .filter(([, spec], _, all) => spec.fixed || 'fixedChoice' in spec || all.length <= FEW_PARAMS)
          .map(([name, spec]) => {
            const usual = countsFor(form)[name] ?? preset?.params[name] ?? ('followsSize' in spec ? '' : spec.default);
            const onChange = async (value: ParamValue): Promise<void> =>
              change({ params: { ...form.params, [name]: value } });
            return (
              <ParamField
                key={name}
                name={name}
                spec={spec}
                value={form.params[name] ?? usual}
                usual={usual}
                onChange={onChange}
              />
            );
          })}
      </div>
    </details>
  );
}

function Form({ first }: { readonly first: WorldFacts }): JSX.Element {
  const [form, setForm] = useState(formFor(first));
  const parts: PartProps = { form, change: (changes) => setForm((before) => ({ ...before, ...changes })) };
  const { kind, preset, width, seed } = form;
  const height = kind.isSquare ? width : form.height;
  const typed = Object.entries(form.params).filter(([, value]) => value !== '');
  const params = { ...countsFor(form), ...Object.fromEntries(typed) };
  const request = {
    world: kind.name,
    options: { preset, size: { width, height }, seed: seed.trim() || form.randomSeed, params },
  };
  const run = (): Promise<unknown> => call('create', request);
  return (
    <Dialog title="New world" wide action={{ text: 'Create', run }}>
      <Kinds {...parts} />
      <Presets {...parts} />
      <div class="start-and-land">
        <SizeAndSeed {...parts} />
        {kind.hasLand && (
          <NewLand
            request={request}
            onAnother={() => parts.change({ seed: '', randomSeed: newSeed() })}
            onUneven={() => parts.change({ params: { ...form.params, ...UNEVEN_LAND } })}
          />
        )}
      </div>
      <StartParams {...parts} />
      <p class="help asides">
        {LEFT_WORLD_IS_KEPT}
        {hasGenetics(kind) && (
          <button type="button" class="link" onClick={() => openBench('found')}>
            Start from chosen genomes…
          </button>
        )}
      </p>
    </Dialog>
  );
}

export function NewWorldDialog(): JSX.Element | null {
  const first = kinds.value.find(({ name }) => name === info.peek()?.world) ?? inOrder(kinds.value).at(0);
  return first ? <Form first={first} /> : null;
}
