// The explainer's way to a language: facts in, sentences out.
import type { Setting, Struck } from '../data/facts.ts';
import type { Clue } from '../data/puzzle.ts';
import { explainingWords } from './areas/explaining.ts';
import type { ExplainingWords, Reason, Sentences } from './shapes.ts';
import type { ClueWords, Layout, Reasons, RuleReasons, Wording } from './wording.ts';

export class Voice {
  readonly setting: Setting;
  readonly lang: string | undefined;
  private readonly words: ExplainingWords<never>;
  private readonly rules: Record<string, RuleReasons<never>>;
  /** Of the language's own class, and only ever handed back to its sentences. */
  private readonly phrases: never;

  constructor(setting: Setting, lang?: string) {
    this.setting = setting;
    this.lang = lang;
    this.words = explainingWords.in(lang);
    this.rules = this.words.rules;
    const clues = setting.clueRule ? this.rules[setting.clueRule]?.clues : undefined;
    this.phrases = new this.words.Phrases(setting, clues as ClueWords<unknown>) as never;
  }

  get layout(): Layout {
    return this.words.layout;
  }

  /** The same language, with something in the setting changed. */
  with(change: Partial<Setting>): Voice {
    return new Voice({ ...this.setting, ...change }, this.lang);
  }

  /** For a sentence that follows one about this clue. With none, every clue is named in full. */
  about(topic?: Clue): Voice {
    return topic === this.setting.topic ? this : this.with({ topic });
  }

  /** `struck` is what the reason rules out. */
  reason(reason: Reason, struck: Struck[]): Wording {
    const common: Reasons<never> = this.words.reasons;
    const tell =
      common[reason.kind] ??
      Object.values(this.rules).find(({ reasons }) => reasons?.[reason.kind])?.reasons?.[reason.kind];
    return tell(reason as never, this.phrases, struck);
  }

  tell<Name extends keyof Sentences>(
    name: Name,
    ...facts: Sentences[Name]['facts']
  ): Sentences[Name]['said'] {
    return this.words.sentences[name](...facts, this.phrases);
  }
}
