// Every way in which a puzzle gets onto the board.

import { type Signal, signal } from '@preact/signals';
import { loadLibraryBlock, loadLibraryEntry } from '../../../collection/load.ts';
import { LIBRARY_LENGTH } from '../../../collection/numbers.ts';
import type { Puzzle } from '../../../data/puzzle.ts';
import type { TechniqueId } from '../../../data/techniques.ts';
import { gameWords } from '../../../language/areas/app/game.ts';
import { Random } from '../../../model/random.ts';
import { normalizePuzzle } from '../../../model/validate.ts';
import { type Move, newGame, play } from '../../../play/game.ts';
import { outcomeOf } from '../../../play/judge.ts';
import { hasOwnMoves, idOf, type Origin, type Save } from '../../../play/save.ts';
import { collectionSizes, isFromCollection, type Wish } from '../../../play/wishes.ts';
import { local, paragraph, withWords } from '../../language.ts';
import { readText } from '../../storage.ts';
import { Cancelled, Channel } from '../../worker/client.ts';

import { annotate, CURRENT_KEY, game, gameId, isOpen, show } from './session.ts';
import { settings } from './settings.ts';
import { forgetSave, loadResult, loadSave } from './shelf.ts';
import { message, say, sayFailure } from './voice.ts';

type Source = Origin & { puzzle: Puzzle; firstMove?: Move };

/** Says what the worker is making, while it is. */
export const making: Signal<(() => string) | undefined> = signal();

const MAKING_TIME_MS = 120_000;

const maker = new Channel();
const grader = new Channel();
const random = new Random(`${Date.now()} ${Math.random()}`);
let latestRequest = 0;

/** Lets a reload find this tab's own game, and keeps a `?puzzle=` in the address true. */
export function rememberInHistory(): void {
  const address = new URL(location.href);
  const { number } = game.value;
  const isSameGame = (history.state?.game ?? gameId.value) === gameId.value;
  if (address.searchParams.has('puzzle') && number) address.searchParams.set('puzzle', String(number));
  else if (!isSameGame) address.searchParams.delete('puzzle');
  history.replaceState({ game: gameId.value }, '', address);
}

async function grade({ puzzle }: Save): Promise<void> {
  const id = gameId.value;
  const rating = await grader.run((api) => api.rate(puzzle, { timeoutMs: 20_000 })).catch(() => undefined);
  if (!rating || id !== gameId.value) return;
  if (rating.status === 'solved') annotate({ level: rating.level, score: rating.score });
  // A fault on show, such as that of a link which led back to this game, matters more.
  else if (rating.status !== 'unknown' && message.value?.tone !== 'bad')
    say(local(gameWords).coach.noAnswer[rating.status], 'warning');
}

export function resume(save: Save): void {
  show(save);
  rememberInHistory();
  if (save.score === undefined) grade(save);
}

function begin({ puzzle, firstMove, ...origin }: Source): void {
  const fresh = { ...newGame(normalizePuzzle(puzzle)), ...origin, assists: 0, playedAt: 0 };
  const { save, damaged } = loadSave(idOf(fresh));
  // A solution that was only looked at, in a page that has closed since, is nothing to come back to.
  const isSpent = save && isOpen.value && idOf(save) !== gameId.value && !hasOwnMoves(save);
  resume(save && !isSpent ? save : firstMove ? play(fresh, firstMove) : fresh);
  if (damaged) say(local(gameWords).opening.damaged, 'warning');
}

export function cancelMaking(): void {
  latestRequest++;
  maker.cancel();
  making.value = undefined;
}

/** Opens what `find` gives, unless something else has been asked for since. A failure leaves the board as it is. */
async function open(find: () => Promise<Source>): Promise<boolean> {
  cancelMaking();
  const request = latestRequest;
  try {
    const source = await find();
    if (request === latestRequest) begin(source);
    return request === latestRequest;
  } catch (error) {
    if (!(error instanceof Cancelled)) await sayFailure(error);
    return false;
  } finally {
    if (request === latestRequest) making.value = undefined;
  }
}

export async function openNumber(number: number): Promise<void> {
  await open(() => loadLibraryEntry(number));
}

/** "734", as typed with any keyboard, or with a "#" or a thousands separator. */
function numberIn(text: string): number | undefined {
  const digits = text
    .normalize('NFKC')
    .trim()
    .replace(/^#\s*/, '')
    .replace(/^(\d)[,.'’\s](?=\d{3}$)/, '$1');
  return /^-?\d{1,11}$/.test(digits) ? Number(digits) : undefined;
}

export async function openTypedNumber(text: string): Promise<void> {
  const number = numberIn(text);
  if (number !== undefined) return openNumber(number);
  say(local(gameWords).opening.notANumber(text, LIBRARY_LENGTH), 'bad');
}

/** An unsolved one, for as long as there are any. Undefined if the collection has none of this kind. */
async function drawFromCollection(wish: Wish): Promise<Source | undefined> {
  for (const size of random.shuffled(collectionSizes(wish))) {
    const fitting = (await loadLibraryBlock(size)).filter(
      ({ level, number }) => level === (wish.level ?? level) && number !== game.value.number,
    );
    const unsolved = fitting.filter(({ number }) => !loadResult(String(number)));
    if (fitting.length > 0) return random.pick(unsolved.length > 0 ? unsolved : fitting);
  }
  return undefined;
}

async function generateFor(wish: Wish): Promise<Source> {
  const request = latestRequest;
  const options = (await import('./wish-options.ts')).optionsFor(wish);
  if (request !== latestRequest) throw new Cancelled();
  making.value = () => local(gameWords).opening.making(options);
  return { puzzle: await maker.run((api) => api.generate({ ...options, timeoutMs: MAKING_TIME_MS })) };
}

/** Opens a puzzle of this kind. Resolves to whether there was one. */
export function dealFor(wish: Wish): Promise<boolean> {
  return open(async () => (isFromCollection(wish) && (await drawFromCollection(wish))) || generateFor(wish));
}

/** Another puzzle of the kind last chosen. */
export function deal(): Promise<boolean> {
  return dealFor(settings.value.wish);
}

export function practise(technique: TechniqueId): Promise<boolean> {
  return open(async () => {
    making.value = () => local(gameWords).opening.makingPractice;
    const practice = await maker.run((api) => api.makePractice(technique, { timeoutMs: MAKING_TIME_MS }));
    return { technique, ...practice };
  });
}

export async function openLink(text: string): Promise<void> {
  const number = numberIn(text);
  if (number !== undefined) return openNumber(number);
  let warnings: string[] = [];
  await open(async () => {
    const parsed = await maker.run((api) => api.parse(text));
    if (parsed.codedWarnings?.length) {
      const { messageOf } = await withWords(import('../../message.ts'));
      warnings = parsed.codedWarnings.map(messageOf);
    }
    if (parsed.puzzles.length > 1) warnings.push(local(gameWords).opening.firstInLink(parsed.puzzles.length));
    return { puzzle: parsed.puzzles[0] };
  });
  if (warnings.length > 0) say(paragraph(...warnings));
}

/** This tab's game after a reload, else the one last played, unless it is finished. */
async function openUnfinished(): Promise<void> {
  const ownId: unknown = history.state?.game;
  const id = typeof ownId === 'string' ? ownId : (readText(CURRENT_KEY) ?? '');
  const { save, damaged } = loadSave(id);
  const outcome = save && outcomeOf(save);
  if (save && (outcome === 'open' || (outcome === 'revealed' && ownId))) resume(save);
  else if (damaged && !save && /^\d+$/.test(id)) await openNumber(Number(id));
  else if (outcome === 'solved') forgetSave(id);
  if (!isOpen.value) await dealFor({ variant: 'plain', fresh: false });
  if (damaged) say(local(gameWords).opening.damaged, 'warning');
}

export async function openFromAddress(): Promise<void> {
  const address = new URL(location.href);
  const link = address.searchParams.get('puzzle');
  if (link) await openLink(link);
  if (isOpen.value) return;
  const fault = message.value?.text;
  address.searchParams.delete('puzzle');
  history.replaceState(history.state, '', address);
  await openUnfinished();
  if (fault) say(local(gameWords).opening.badLink(fault), 'bad');
}
