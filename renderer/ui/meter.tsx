import type { JSX } from 'preact';

interface MeterProps {
  readonly label: string;
  readonly text: string;
  readonly parts: readonly { readonly share: number; readonly colour?: string }[];
}

export function Meter({ label, text, parts }: MeterProps): JSX.Element {
  return (
    <div class="meter">
      <span class="help">{label}</span>
      <span>{text}</span>
      <div class="track">
        {parts.map(({ share, colour }, index) => (
          <div key={index} style={{ width: `${Math.min(1, share) * 100}%`, background: colour }} />
        ))}
      </div>
    </div>
  );
}
