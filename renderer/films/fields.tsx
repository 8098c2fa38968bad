// The controls that the dialogs for pictures and films share.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { CREATURES, type ShotRequest, stylesOf, USUAL_AROUND } from '../../sim/pictures/messages.ts';
import { counted } from '../format.ts';
import { remembered } from '../remembered.ts';
import { camera } from '../stage/camera.ts';
import { colouring, palette, styleName } from '../state.ts';
import { Check, type Options, optionsOf, Select } from '../ui/fields.tsx';
import { Segments } from '../ui/segments.tsx';
import { viewOf } from '../worlds/registry.ts';
import type { WorldNow } from './still-world.tsx';

export type FilmSubject = 'view' | 'world' | 'creature';

const SUBJECTS: readonly (readonly [FilmSubject, string])[] = [
  ['world', 'The world'],
  ['view', 'The view'],
  ['creature', 'The creature'],
];

const canFollow = ({ kind, now }: WorldNow): boolean => kind.artwork !== undefined && now.selection !== null;

const hasCaption = remembered<'yes' | 'no'>('exportHasCaption', 'no');

const SCALES: Options = [
  ['', 'Automatic'],
  ...[16, 8, 4, 2].map((cells) => [String(1 / cells), `1/${cells} pixel`] as const),
  ...[1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 48, 64].map(
    (scale) => [String(scale), counted(scale, 'pixel')] as const,
  ),
];

/** As the stage would draw that subject now. */
function styleFor(kind: WorldFacts, subject: FilmSubject): string {
  const isClose = camera.pose.peek().scale >= (viewOf(kind.name).closeUpScale ?? Number.POSITIVE_INFINITY);
  if (kind.artwork && (subject === 'creature' || (subject === 'view' && isClose))) return CREATURES.name;
  return (kind.styles?.find(({ name }) => name === styleName.peek()) ?? stylesOf(kind)[0]).name;
}

interface ShotChoice {
  readonly subject: FilmSubject;
  /** All but the cells of the view. */
  readonly look: ShotRequest;
  readonly subjectField: JSX.Element;
  setLook(look: ShotRequest): void;
}

/** It starts from what the stage shows. */
export function useShotChoice(present: WorldNow): ShotChoice {
  const { kind } = present;
  const [subject, setSubject] = useState<FilmSubject>(
    canFollow(present) ? 'creature' : camera.isFitted ? 'world' : 'view',
  );
  const [chosen, setLook] = useState<ShotRequest>(() => ({
    colouring: colouring.peek()?.name,
    style: styleFor(kind, subject),
    palette: palette.peek(),
  }));
  const subjectField = (
    <Segments<FilmSubject>
      label="What to show"
      choices={SUBJECTS.filter(([name]) => name !== 'creature' || canFollow(present))}
      value={subject}
      onChange={(name) => {
        setSubject(name);
        if (chosen.style === styleFor(kind, subject)) setLook({ ...chosen, style: styleFor(kind, name) });
      }}
    />
  );
  const around = subject === 'creature' ? USUAL_AROUND : undefined;
  return { subject, look: { ...chosen, around, caption: hasCaption.value === 'yes' }, subjectField, setLook };
}

export const CaptionField = (): JSX.Element => (
  <div class="whole-row">
    <Check
      label="Write the tick in a corner"
      checked={hasCaption.value === 'yes'}
      onChange={(checked) => {
        hasCaption.value = checked ? 'yes' : 'no';
      }}
    />
  </div>
);

interface LookProps {
  readonly kind: WorldFacts;
  readonly look: ShotRequest;
  onChange(look: ShotRequest): void;
}

export function LookFields({ kind, look, onChange }: LookProps): JSX.Element {
  return (
    <>
      <Select
        label="Colouring"
        options={optionsOf(kind.colourings)}
        value={look.colouring}
        onChange={(name) => onChange({ ...look, colouring: name })}
      />
      <Select
        label="Cell size"
        options={SCALES}
        value={String(look.scale ?? '')}
        onChange={(name) => onChange({ ...look, scale: name === '' ? undefined : Number(name) })}
      />
      <div class="whole-row">
        <Select
          label="Style"
          options={optionsOf(stylesOf(kind))}
          value={look.style}
          onChange={(style) => onChange({ ...look, style })}
        />
      </div>
    </>
  );
}
