import type { JSX } from 'preact';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { local } from '../../language.ts';

type Rows = [input: string, effect: string][];

function keyRows(): Rows {
  const { caps, effects } = local(dialogsWords).controls;
  return [
    ['← ↑ ↓ →', effects.move],
    ['1…9 X', effects.enter],
    [`${caps.shift}+1…9 ${caps.alt}+1…9`, effects.note],
    [`N ${caps.space}`, effects.notes],
    [`${caps.backspace} ${caps.delete}`, effects.erase],
    ['H', effects.hint],
    ['G', effects.nudge],
    ['W', effects.why],
    [', .', effects.step],
    ['C', effects.check],
    [`U ${caps.control}+Z`, effects.undo],
    [`R ${caps.control}+Y`, effects.redo],
    ['F B', effects.flag],
    ['P', effects.pause],
  ];
}

function Table({ title, rows, keys }: { title: string; rows: Rows; keys?: boolean }): JSX.Element {
  return (
    <section>
      <h3 class="eyebrow">{title}</h3>
      <table class="table">
        <tbody>
          {rows.map(([input, effect]) => (
            <tr key={input}>
              <th scope="row">
                {keys ? input.split(' ').flatMap((key) => [<kbd key={key}>{key}</kbd>, ' ']) : input}
              </th>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Controls(): JSX.Element {
  const { pointer, gestures, keyboard } = local(dialogsWords).controls;
  return (
    <>
      <Table title={pointer} rows={gestures.map(({ gesture, effect }) => [gesture, effect])} />
      <Table title={keyboard} rows={keyRows()} keys />
    </>
  );
}
