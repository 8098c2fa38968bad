// The tools of the worlds on the grid. Each stroke is one edit.

import { type Signal, signal } from '@preact/signals';
import {
  Apple,
  BrickWall,
  Bug,
  Eraser,
  ImageDown,
  ImageUp,
  type LucideIcon,
  Radiation,
  Sun,
  Tag,
  Waves,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { LONGEST_STRAIN_NAME } from '../../../sim/core/strains/messages.ts';
import { type Figure, type GroundBrush, SOFTEST_EDGE, type Stroke } from '../../../sim/genetics/grid/messages.ts';
import { showFailure } from '../../connection.ts';
import { counted } from '../../format.ts';
import { kind, tool, toolColouring } from '../../state.ts';
import { Button, CommandButton } from '../../ui/buttons.tsx';
import { Segments } from '../../ui/segments.tsx';
import { Slider } from '../../ui/slider.tsx';
import type { Tool } from '../../worlds/world-view.ts';
import { paintStrain, StrainOptions } from '../strains/brush.tsx';
import { StrainNameField } from '../strains/name-field.tsx';
import { ChoiceField } from '../workbench/choice-field.tsx';
import { type Choice, choices, nameOf, readLibrary } from '../workbench/library.ts';
import { openBench } from '../workbench/open.ts';
import { figureOf, newPen, outlineOf, type Pen, PenOptions } from './brush-shapes.tsx';

interface Brush {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly help: string;
  readonly pen: Pen;
  /** Whether the stage shows the ground while it is in hand. */
  readonly showsGround?: boolean;
  /** Null where there is nothing to paint with. */
  paint(): Omit<Stroke, keyof Figure> | null;
  Options?(): JSX.Element;
}

const releasedId: Signal<string> = signal('');
const released = (): Choice | undefined => choices().find(({ id }) => id === releasedId.value) ?? choices().at(0);

const typedStrain: Signal<string> = signal('');
/** A creature's name, cut to what a strain's may be. */
const strainFor = (creature: Choice): string =>
  [
    ...nameOf(creature)
      .replace(/[\s\p{C}]+/gu, ' ')
      .trim(),
  ]
    .slice(0, LONGEST_STRAIN_NAME)
    .join('') || 'Released';

export function takeReleaseBrush(id: string): void {
  typedStrain.value = '';
  releasedId.value = id;
  tool.value = BRUSHES.indexOf(RELEASE);
}

const RELEASE: Brush = {
  label: 'Release',
  icon: Bug,
  help: 'Puts bots on every cell that is empty or holds food.',
  pen: newPen(7),
  paint() {
    const creature = released();
    if (!creature) return null;
    const strain = typedStrain.value.trim() || strainFor(creature);
    return { brush: 'release', genome: creature.genome, name: nameOf(creature), strain };
  },
  Options(): JSX.Element {
    useEffect(() => void readLibrary().catch(showFailure), []);
    const creature = released();
    return (
      <>
        <ChoiceField label="Genome to release" chosen={creature} onChoose={takeReleaseBrush} />
        <StrainNameField
          value={typedStrain.value}
          placeholder={creature ? strainFor(creature) : ''}
          onChange={(name) => {
            typedStrain.value = name;
          }}
        />
        <Button text="Write your own…" look="outlined" onClick={() => openBench('write')} />
      </>
    );
  },
};

const groundBrush: Signal<GroundBrush> = signal('brighten');
const strength: Signal<number> = signal(40);
const exactGround: Signal<number> = signal(100);
const softEdge: Signal<number> = signal(12);

const GROUND: Brush = {
  label: 'Ground',
  icon: Sun,
  help: 'Changes how much of the sun a place gets.',
  pen: newPen(31),
  showsGround: true,
  paint() {
    const brush = groundBrush.value;
    return { brush, value: (brush === 'ground' ? exactGround : strength).value, soft: softEdge.value, beneath: true };
  },
  Options(): JSX.Element {
    const { min = 0, max = 0 } = kind.value?.layers?.ground ?? {};
    return (
      <>
        {GROUND.pen.mode.value !== 'region' && (
          <Slider
            label="Soft edge"
            hint="Over how many cells a stroke fades out"
            value={softEdge}
            shown={softEdge.value === 0 ? 'None' : counted(softEdge.value, 'cell')}
            min={0}
            max={SOFTEST_EDGE}
          />
        )}
        <Segments<GroundBrush>
          label="What it does to the ground"
          choices={[
            ['brighten', 'Brighter'],
            ['dim', 'Dimmer'],
            ['ground', 'Exact'],
          ]}
          value={groundBrush.value}
          onChange={(brush) => {
            groundBrush.value = brush;
          }}
        />
        {groundBrush.value === 'ground' ? (
          <Slider
            label="Sun"
            hint="The per cent of the sun that the ground gets. Even ground gets 100."
            value={exactGround}
            shown={`${exactGround.value}%`}
            min={min}
            max={max}
          />
        ) : (
          <Slider
            label="Strength"
            hint="The per cent of the sun that one stroke adds or takes away"
            value={strength}
            shown={`${groundBrush.value === 'dim' ? '−' : '+'}${strength.value}%`}
            min={5}
            max={100}
            step={5}
          />
        )}
        <div class="land-pictures">
          <CommandButton command="importLand" icon={ImageDown} text="From a picture…" look="outlined" />
          <CommandButton command="exportLand" icon={ImageUp} text="Export…" look="outlined" />
        </div>
      </>
    );
  },
};

const BRUSHES: readonly Brush[] = [
  RELEASE,
  {
    label: 'Food',
    icon: Apple,
    help: 'Puts food on every empty cell.',
    pen: newPen(7),
    paint: () => ({ brush: 'food' }),
  },
  GROUND,
  {
    label: 'Water',
    icon: Waves,
    help: 'Floods whatever is there. No bot can cross water.',
    pen: newPen(11),
    showsGround: true,
    paint: () => ({ brush: 'water' }),
  },
  {
    label: 'Wall',
    icon: BrickWall,
    help: 'Builds a wall, over whatever is there.',
    pen: newPen(7),
    paint: () => ({ brush: 'wall' }),
  },
  {
    label: 'Erase',
    icon: Eraser,
    help: 'Takes away bots, food, walls and water.',
    pen: newPen(7),
    paint: () => ({ brush: 'erase' }),
  },
  {
    label: 'Irradiate',
    icon: Radiation,
    help: 'Changes one random gene in every bot.',
    pen: newPen(7),
    paint: () => ({ brush: 'irradiate' }),
  },
  {
    label: 'Strain',
    icon: Tag,
    help: 'Names bots. Their descendants keep the name, and Charts counts them.',
    pen: newPen(15),
    paint: paintStrain,
    Options: StrainOptions,
  },
];

function showGround(): () => void {
  toolColouring.value = 'ground';
  return () => {
    toolColouring.value = null;
  };
}

export const BRUSH_TOOLS: readonly Tool<Stroke>[] = BRUSHES.map(
  ({ label, icon, help, pen, showsGround, paint, Options }): Tool<Stroke> => ({
    label,
    icon,
    strokes: true,
    outline: (cells) => outlineOf(figureOf(pen, cells)),
    actionFor(cells): Stroke | null {
      const effect = paint();
      return effect && { ...effect, ...figureOf(pen, cells) };
    },
    Options(): JSX.Element {
      useLayoutEffect(() => (showsGround ? showGround() : undefined), []);
      return (
        <>
          <p class="help">{help}</p>
          <PenOptions pen={pen} />
          {Options && <Options />}
        </>
      );
    },
  }),
);
