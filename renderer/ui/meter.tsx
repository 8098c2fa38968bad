import type { JSX } from 'preact';

interface MeterProps {
  readonly label: string;
  readonly text: string;
  readonly hint?: string;
  /** Without them there is no bar. */
  readonly parts?: readonly { readonly share: number; readonly colour?: string }[];
}

export function Meter({ label, text, hint, parts }: MeterProps): JSX.Element {
  return (
    <div class="meter" title={hint}>
      <span class="help">{label}</span>
      <span>{text}</span>
      {parts && (
        <div class="track">
          {parts.map(({ share, colour }, index) => (
            <div key={index} style={{ width: `${Math.min(1, share) * 100}%`, background: colour }} />
          ))}
        </div>
      )}
    </div>
  );
}
