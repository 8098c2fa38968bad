import { Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { showFailure } from '../../connection.ts';
import { Button } from '../../ui/buttons.tsx';
import { Look } from './look.tsx';
import { RuleEditor } from './rule-editor.tsx';
import { save } from './selection.tsx';
import { Library } from './stamps.tsx';

export function LifePanel(): JSX.Element {
  return (
    <>
      <RuleEditor />
      <Look />
      <Library />
      <Button icon={Save} text="Save the world as RLE…" look="outlined" onClick={() => save(null).catch(showFailure)} />
    </>
  );
}
