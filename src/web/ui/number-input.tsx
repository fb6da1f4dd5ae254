import type { InputHTMLAttributes, JSX } from 'preact';
import { plainDigits } from './digits.ts';

interface Props extends Pick<InputHTMLAttributes, 'aria-invalid' | 'aria-describedby' | 'placeholder'> {
  /** As typed. It need not be a number, nor in the range. */
  value: string;
  min: number;
  max: number;
  onChange: (text: string) => void;
}

const STEPS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

/** A field for a whole number. It takes full-width digits, which a browser's own number field may refuse. */
export function NumberInput({ value, min, max, onChange, ...rest }: Props): JSX.Element {
  const number = Number.parseInt(value, 10);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    onChange(plainDigits(currentTarget.value));
  return (
    <input
      class="input"
      role="spinbutton"
      inputMode="numeric"
      autocomplete="off"
      value={value}
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={Number.isNaN(number) ? undefined : number}
      onInput={(event) => event.isComposing || take(event)}
      onCompositionEnd={take}
      onKeyDown={(event) => {
        const step = STEPS[event.key];
        if (!step || event.isComposing) return;
        event.preventDefault();
        onChange(String(Math.max(min, Math.min(max, (number || 0) + step))));
      }}
      {...rest}
    />
  );
}
