import { useComputed } from '@preact/signals';
import { Maximize, Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { STRAIN_COLOURING } from '../../sim/core/strains/messages.ts';
import { cssColour } from '../format.ts';
import { StrainKeys } from '../genetics/strains/keys.tsx';
import { camera } from '../stage/camera.ts';
import { colouring, info, kind } from '../state.ts';
import { findClade, keyOfClade, litClade } from '../time/state.ts';
import { CommandButton } from '../ui/buttons.tsx';
import { viewOf } from '../worlds/registry.ts';

/** Keeps its space when zoomed out, so that zooming does not resize the stage. */
function CloseUpKeys(): JSX.Element | null {
  const Keys = info.value && viewOf(info.value.world).CloseUpLegend;
  const isClose = useComputed(
    () => camera.pose.value.scale >= ((info.value && viewOf(info.value.world).closeUpScale) ?? 0),
  ).value;
  if (!Keys) return null;
  return (
    <div class="shapes">
      <div class="keys" style={{ visibility: isClose ? 'visible' : 'hidden' }}>
        <Keys />
      </div>
      {!isClose && <p class="help">Zoom in to see each {kind.value?.creature} close up.</p>}
    </div>
  );
}

function ColouringKeys(): JSX.Element {
  const { name, label, help, ramp, swatches } = colouring.value ?? {};
  return (
    <section class="keys" aria-label="Legend" title={help}>
      <b>{label}</b>
      {name === STRAIN_COLOURING && <StrainKeys />}
      {ramp && (
        <span class="key">
          {ramp.from}
          <i class="ramp" style={{ background: `linear-gradient(90deg, ${ramp.colours.join(', ')})` }} />
          {ramp.to}
        </span>
      )}
      {swatches?.map((swatch) => (
        <span class="key" key={swatch.label}>
          <i style={{ background: swatch.colour }} />
          {swatch.label}
        </span>
      ))}
    </section>
  );
}

/** It covers the colouring's keys, which keep their space so that the stage does not change its size. */
function LitFamilyKeys(): JSX.Element | null {
  const clade = litClade.value === null ? undefined : findClade((each) => keyOfClade(each) === litClade.value);
  if (!clade?.family) return null;
  return (
    <p class="keys lit-family">
      <b>Lit up</b>
      <span class="key">
        <i style={{ background: cssColour(clade.colour) }} />
        {clade.label}, and more faintly its offshoots
      </span>
    </p>
  );
}

export function Legend(): JSX.Element {
  const Keys = (info.value && viewOf(info.value.world).Legend) ?? ColouringKeys;
  return (
    <section class="legend" aria-label="View">
      <Keys />
      <LitFamilyKeys />
      <CloseUpKeys />
      <div class="zoom">
        <CommandButton command="zoomIn" icon={Plus} />
        <CommandButton command="zoomOut" icon={Minus} />
        <CommandButton command="fit" icon={Maximize} />
      </div>
    </section>
  );
}
