// Every sentence of the page goes through these, whole and never in pieces. scripts/make-catalogue
// collects them from the calls, so the first arguments must be plain strings.

type Values = Record<string, string | number>;

const LANGUAGE = document.documentElement.lang;
const plurals = new Intl.PluralRules(LANGUAGE);

export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(LANGUAGE, options);
}

/** From 0 to 1. */
export function percent(share: number): string {
  return number(share, { style: "percent" });
}

export function date(unixSeconds: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(Number(unixSeconds) * 1000).toLocaleString(LANGUAGE, options);
}

/** A sentence, with a value in place of each "{name}". */
export function t(sentence: string, values: Values = {}): string {
  return sentence.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? number(value) : value;
  });
}

/** The same for a sentence with "{count}". */
export function tn(one: string, many: string, count: number, values: Values = {}): string {
  return t(plurals.select(count) === "one" ? one : many, { count, ...values });
}
