import type { WebPart } from '../../web/solver/state/part.ts';

const part: WebPart = {
  picker: (size) =>
    Array.from({ length: size - 1 }, (_, at) => ({ name: `${at + 1}`, fields: { parks: at + 1 } })),
};

export default part;
