import { parseArgs } from "node:util";
import { LANGUAGES, type Language, languageFor } from "../../src-renderer/core/language/text";
import { cli } from "../../src-renderer/shared/i18n/cli";
import { wrongUsage } from "./failure";

const VALUED = { type: "string" } as const;
const FLAG = { type: "boolean" } as const;
const OPTIONS = {
  size: VALUED,
  event: VALUED,
  from: VALUED,
  notation: VALUED,
  method: VALUED,
  knows: VALUED,
  case: VALUED,
  time: VALUED,
  count: VALUED,
  seed: VALUED,
  threads: VALUED,
  lowercase: VALUED,
  to: VALUED,
  out: VALUED,
  lang: VALUED,
  "user-data-dir": VALUED,
  batch: FLAG,
  json: FLAG,
  make: FLAG,
  remove: FLAG,
  help: { ...FLAG, short: "h" },
  version: { ...FLAG, short: "V" },
} as const;

export type OptionName = keyof typeof OPTIONS;

export interface Option {
  readonly name: string;
  /** With its dashes. */
  readonly rawName: string;
  readonly value: string | undefined;
}

/** The command line's words and options. Its methods refuse wrong usage in the user's language. */
export class Arguments {
  readonly words: readonly string[];
  readonly options: readonly Option[];

  constructor(args: readonly string[]) {
    const { tokens, positionals } = parseArgs({
      args: [...args],
      options: OPTIONS,
      strict: false,
      tokens: true,
    });
    this.words = positionals;
    this.options = tokens.filter((token) => token.kind === "option");
  }

  has(name: OptionName): boolean {
    return this.options.some((option) => option.name === name);
  }

  value(name: OptionName): string | undefined {
    return this.options.findLast((option) => option.name === name)?.value;
  }

  /** The language asked for, else the system's. */
  get language(): Language {
    const { LC_ALL, LC_MESSAGES, LANG, LANGUAGE = "" } = process.env;
    const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
    return languageFor([this.value("lang") ?? "", ...LANGUAGE.split(":"), locale]);
  }

  /** Refuses options other than these, missing values, and more than `mostWords` words. */
  allowOnly(names: readonly OptionName[], mostWords: number, isExempt?: (name: string) => boolean): void {
    for (const { name, rawName, value } of this.options) {
      if (isExempt?.(name)) continue;
      const known = [...names, "lang" as const].find((allowed) => allowed === name);
      if (!known) throw wrongUsage(cli.unknownOption(rawName));
      const takesValue = OPTIONS[known].type === "string";
      if (takesValue && (!value || value.startsWith("--"))) throw wrongUsage(cli.needsValue(rawName));
      if (!takesValue && value !== undefined) throw wrongUsage(cli.takesNoValue(rawName));
    }
    const language = this.value("lang");
    if (language && !/^(en|zh)(?![a-z])/i.test(language))
      throw wrongUsage(cli.notAChoice("lang", language, LANGUAGES));
    if (this.words.length > mostWords) throw wrongUsage(cli.extraWord(this.words[mostWords]));
  }

  choice<Choice extends string | number>(name: OptionName, choices: readonly Choice[]): Choice | undefined {
    const value = this.value(name);
    const chosen = choices.find((choice) => String(choice) === value);
    if (value !== undefined && chosen === undefined) throw wrongUsage(cli.notAChoice(name, value, choices));
    return chosen;
  }

  integer(name: OptionName, least: number, most: number): number | undefined {
    const value = this.value(name);
    if (value === undefined) return undefined;
    const number = /^\d+$/.test(value) ? Number(value) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw wrongUsage(cli.notInRange(name, value, least, most));
  }
}
