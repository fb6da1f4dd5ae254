import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Random } from '../../src/model/random.ts';
import { ChunkQueue } from '../../src/node/chunk-queue.ts';

function fail(error) {
  throw error;
}

test.for([1, 2, 3, 4, 5])(
  'results keep their order however chunks are cut and finished (%i)',
  async (seed) => {
    const random = new Random(seed);
    let length = 0;
    async function* source() {
      while (length < 2000) {
        await setImmediate();
        yield Array.from({ length: random.below(200) }, () => length++);
      }
    }
    const delivered = [];
    const queue = new ChunkQueue(source(), (result) => delivered.push(...result), fail);
    async function lane() {
      for (let chunk = await queue.take(1); chunk; chunk = await queue.take(1 + random.below(50))) {
        for (let turns = random.below(5); turns > 0; turns--) await setImmediate();
        const done = random.below(chunk.items.length + 1);
        const bytes = random.below(2 ** 23);
        queue.finish(chunk, { done, result: chunk.items.slice(0, done), bytes, milliseconds: 0 });
      }
    }
    await Promise.all(Array.from({ length: seed }, lane));
    expect(delivered).toEqual([...Array(length).keys()]);
  },
);

test('an endless stream is not read on while results pile up behind a slow item', async () => {
  let read = 0;
  async function* source() {
    for (;;) yield [read++];
  }
  const queue = new ChunkQueue(source(), fail, fail);
  await queue.take(1);
  const lane = (async () => {
    for (let chunk = await queue.take(1); chunk; chunk = await queue.take(1)) {
      queue.finish(chunk, { done: 1, result: '', bytes: 2 ** 20, milliseconds: 0 });
    }
  })();
  await setImmediate();
  queue.close();
  await lane;
  expect(read).toBe(17);
});
