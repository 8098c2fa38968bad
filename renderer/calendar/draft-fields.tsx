// The parts of a change's form.
import { Plus, Scan, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { LONGEST_NAME } from '../../sim/core/changes/messages.ts';
import type { ParamSpec, Params, ParamValue, Point, WorldFacts } from '../../sim/host/messages.ts';
import { showFailure } from '../connection.ts';
import { figure } from '../format.ts';
import { choices, nameOf, readLibrary } from '../genetics/workbench/library.ts';
import { borrowedTool } from '../stage/tools.tsx';
import { status, tool } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { Select, TextField } from '../ui/fields.tsx';
import { Segments } from '../ui/segments.tsx';
import { draggedBox, draggedDisc, outlineOf } from './areas.ts';
import { AREA_FIELDS, type Draft, LABELS, type Place, type TextName, textsOf } from './draft.ts';
import { draft } from './state.ts';

const HINTS: Readonly<Record<TextName, string>> = {
  name: 'What the calendar and the diary call it',
  tick: 'When it is made. Leave it empty to make it at once.',
  every: 'The ticks from one time to the next',
  until: 'The last tick at which it may repeat',
  over: 'The ticks that the numbers take to move evenly to their new values',
  lasts: 'The ticks from its start until it is taken back. A ramp then runs backwards.',
  killed: 'The chance that each bot there dies',
  count: 'How many bots are put on empty cells',
  kept: 'The share of its own ground that each cell keeps',
  value: 'The per cent of the sun that each cell gets, from 0 to 200',
  x: 'Of the middle of a disc, or the left of a box',
  y: 'Of the middle of a disc, or the top of a box',
  width: 'In cells',
  height: 'In cells',
  radius: 'In cells',
};

/** What an empty field means. */
const PLACEHOLDERS: Readonly<Partial<Record<TextName, string>>> = {
  name: 'None',
  tick: 'Now',
  every: 'Once',
  until: 'For good',
  over: 'At once',
  lasts: 'Never',
};

export function amend(fields: Partial<Draft>): void {
  draft.value &&= { ...draft.value, ...fields };
}

export function DraftField({ name, disabled }: { readonly name: TextName; readonly disabled?: boolean }): JSX.Element {
  return (
    <TextField
      label={LABELS[name]}
      hint={HINTS[name]}
      placeholder={PLACEHOLDERS[name]}
      {...(name === 'name' ? { maxLength: LONGEST_NAME } : { inputMode: 'numeric' })}
      disabled={disabled}
      value={draft.value?.[name]}
      onChange={(text) => amend({ [name]: text })}
    />
  );
}

interface ValueProps {
  readonly spec: ParamSpec;
  readonly value: ParamValue;
  onChange(value: string): void;
}

function ParamValueField({ spec, value, onChange }: ValueProps): JSX.Element {
  const shared = { label: `New value of ${spec.label}`, isBare: true, value: String(value), onChange };
  if (spec.type === 'choice' || spec.type === 'boolean') {
    const all = spec.type === 'choice' ? spec.choices : ['true', 'false'];
    return <Select {...shared} hint="Its new value" options={all.map((each) => [each, each])} />;
  }
  const range = spec.type === 'text' ? spec.values : `${figure(spec.min)} to ${figure(spec.max)}`;
  return <TextField {...shared} hint={`Its new value: ${range}`} />;
}

/** The first that can change and is not among `params`, at its present value. */
export function nextParam(kind: WorldFacts, params: Params): Params {
  const name = Object.keys(kind.params).find((each) => !kind.params[each].fixed && !(each in params));
  return name ? { [name]: status.peek()?.params[name] ?? '' } : {};
}

export function ParamRows({ kind, params }: { readonly kind: WorldFacts; readonly params: Params }): JSX.Element {
  const rows = Object.entries(params);
  const setRows = (next: readonly (readonly [string, ParamValue])[]): void =>
    amend({ params: Object.fromEntries(next) });
  const more = nextParam(kind, params);
  return (
    <>
      {rows.map(([name, value], index) => (
        <div class="param-row" key={index}>
          <Select
            label={`Setting ${index + 1}`}
            isBare
            hint={kind.params[name].help}
            value={name}
            options={Object.entries(kind.params)
              .filter(([each, { fixed }]) => !fixed && (each === name || !(each in params)))
              .map(([each, { label }]) => [each, label])}
            onChange={(next) => setRows(rows.with(index, [next, status.peek()?.params[next] ?? '']))}
          />
          <span class="help">to</span>
          <ParamValueField
            spec={kind.params[name]}
            value={value}
            onChange={(next) => setRows(rows.with(index, [name, next]))}
          />
          {index === 0 ? (
            <Button
              icon={Plus}
              hint="Change another setting with it"
              disabled={Object.keys(more).length === 0}
              onClick={() => amend({ params: { ...params, ...more } })}
            />
          ) : (
            <Button icon={X} hint="Leave this setting out" onClick={() => setRows(rows.toSpliced(index, 1))} />
          )}
        </div>
      ))}
    </>
  );
}

/** A genome that the library lacks, such as one from a scene, stays on offer as it is. */
export function GenomeField({ release }: Pick<Draft, 'release'>): JSX.Element {
  useEffect(() => void readLibrary().catch(showFailure), []);
  const all = choices();
  const choose = (id: string | undefined): void => {
    const choice = all.find((each) => each.id === id);
    if (choice) amend({ release: { genome: choice.genome, strain: nameOf(choice).slice(0, LONGEST_NAME) } });
  };
  useEffect(() => (release ? undefined : choose(all.at(0)?.id)), [release, all.length]);
  const chosen = all.find(({ genome }) => String(genome) === String(release?.genome));
  const own = chosen || !release ? [] : [['', release.strain ?? 'As planned'] as const];
  return (
    <Select
      label="Genome"
      hint="From the workbench’s library"
      value={chosen?.id ?? ''}
      options={[...own, ...all.map((each) => [each.id, nameOf(each)] as const)]}
      onChange={choose}
    />
  );
}

/** While a box or a disc is wanted, a drag on the stage gives it. */
function lendAreaTool(place: 'box' | 'disc'): () => void {
  const areaAt = (cells: readonly Point[]): ReturnType<typeof draggedBox | typeof draggedDisc> =>
    place === 'box' ? draggedBox(cells) : draggedDisc(cells, Number(draft.peek()?.radius) || 0);
  tool.value = null;
  borrowedTool.value = {
    label: 'Area',
    icon: Scan,
    strokes: true,
    outline: (cells) => outlineOf(areaAt(cells)),
    actionFor(cells): null {
      amend(textsOf<string>({ ...areaAt(cells) }));
      return null;
    },
  };
  return () => {
    borrowedTool.value = undefined;
  };
}

const PLACE_HELP: Readonly<Record<Place, string | null>> = {
  everywhere: null,
  box: 'Drag on the world, from corner to corner.',
  disc: 'Click on the world, or drag from the middle outwards.',
  random: 'A disc that falls on a new place each time.',
};

export function AreaFields({ place }: Pick<Draft, 'place'>): JSX.Element {
  useLayoutEffect(() => (place === 'box' || place === 'disc' ? lendAreaTool(place) : undefined), [place]);
  return (
    <>
      <Segments<Place>
        label="Where it is made"
        choices={[
          ['everywhere', 'Everywhere'],
          ['box', 'Box'],
          ['disc', 'Disc'],
          ['random', 'At random'],
        ]}
        value={place}
        onChange={(next) => amend({ place: next })}
      />
      {PLACE_HELP[place] && (
        <>
          <p class="help">{PLACE_HELP[place]}</p>
          <div class="field-row">
            {AREA_FIELDS[place].map((name) => (
              <DraftField key={name} name={name} />
            ))}
          </div>
        </>
      )}
    </>
  );
}
