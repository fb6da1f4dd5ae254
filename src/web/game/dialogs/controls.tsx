import type { JSX } from 'preact';

type Rows = [input: string, effect: string][];

const POINTER: Rows = [
  ['Click or tap', 'Deletes the candidate'],
  ['Right click', 'Makes it the answer'],
  ['Middle click, Shift click or a second tap', 'Brings it back'],
  ['Middle click on the wand', 'Explains the hint, as Why? does'],
];

const KEYS: Rows = [
  ['← ↑ ↓ →', 'Move'],
  ['1…9 X', 'Enter a height, or a park'],
  ['Shift+1…9 Alt+1…9', 'Add or remove a note'],
  ['N Space', 'Notes on or off'],
  ['Backspace Delete', 'Erase'],
  ['H', 'Hint, and again to apply it'],
  ['G', 'Nudge: where, then the idea, then the proof'],
  ['W', 'Why?'],
  [', .', 'Back and on through a proof'],
  ['C', 'Check, and again to clear the errors'],
  ['U Ctrl+Z', 'Undo'],
  ['R Ctrl+Y', 'Redo'],
  ['F B', 'Set a checkpoint flag, and go back to it'],
  ['P', 'Pause'],
];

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
  return (
    <>
      <Table title="Candidates in classic mode" rows={POINTER} />
      <Table title="Keyboard" rows={KEYS} keys />
    </>
  );
}
