import type { ComponentChildren, JSX } from 'preact';
import { Checkbox, Field } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import type { Form } from './form.ts';

export interface FormProps {
  form: Form;
  change: (changes: Partial<Form>) => void;
}

type KeyOf<Value> = {
  [Key in keyof Form]: Form[Key] extends Value ? (Value extends Form[Key] ? Key : never) : never;
}[keyof Form];

interface TextProps extends FormProps {
  name: KeyOf<string>;
  label: string;
  placeholder?: string;
  inputMode?: 'numeric' | 'decimal' | 'url';
  /** More than one makes it a text area. */
  rows?: number;
}

export function TextField({ form, change, name, label, rows, ...hints }: TextProps): JSX.Element {
  const shared = {
    ...hints,
    class: 'input',
    dir: 'auto' as const,
    value: form[name],
    onInput: (event: { currentTarget: { value: string } }) => change({ [name]: event.currentTarget.value }),
  };
  return <Field label={label}>{rows ? <textarea rows={rows} {...shared} /> : <input {...shared} />}</Field>;
}

export function Switch({
  form,
  change,
  name,
  label,
}: FormProps & { name: KeyOf<boolean>; label: string }): JSX.Element {
  return <Checkbox label={label} checked={form[name]} onChange={(checked) => change({ [name]: checked })} />;
}

interface FilesProps {
  label: string;
  accept?: string;
  onChoose: (files: File[]) => Promise<void>;
}

/** The browser's own control would speak the browser's language. */
export function FilesButton({ label, accept, onChoose }: FilesProps): JSX.Element {
  const choose = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    await onChoose(Array.from(input.files ?? []));
    input.value = '';
  };
  return (
    <label class="button print-files">
      <Icon name="upload" />
      {label}
      <input class="visually-hidden" type="file" accept={accept} multiple onChange={choose} />
    </label>
  );
}

/** The value and the handler of a `Choices` or a `Select`. */
export function bound<Key extends keyof Form>(
  { form, change }: FormProps,
  name: Key,
): { value: Form[Key]; onChange: (value: Form[Key]) => void } {
  return { value: form[name], onChange: (value) => change({ [name]: value }) };
}

interface SectionProps {
  title: string;
  open?: boolean;
  onToggle?: (isOpen: boolean) => void;
  children: ComponentChildren;
}

export function Section({ title, open, onToggle, children }: SectionProps): JSX.Element {
  return (
    <details
      class="card print-section"
      open={open}
      onToggle={(event) => onToggle?.(event.currentTarget.open)}
    >
      <summary>
        <h2>{title}</h2>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
