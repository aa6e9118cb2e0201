// A game against a cheat, with the families of each guess laid open.

import type { DescribeChooserResponse, DictionaryInfo, ListFamiliesResponse } from "hangman/v1";
import { call } from "../common/api";
import { Controller } from "../common/controller";
import { boardOf, letterFor, spoken } from "../common/letters";
import { announce, redraw } from "../common/redraw";
import { tn } from "../common/text";

export interface Split extends ListFamiliesResponse {
  letter: string;
}

export function summaryOf(split: Split): string {
  const values = { letter: split.letter, words: split.candidates };
  return tn(
    "“{letter}” leaves all the words in {count} family.",
    "“{letter}” splits {words} words into {count} families.",
    split.familyCount,
    values,
  );
}

export class Families extends Controller {
  splits: Split[] = [];
  private offer?: DescribeChooserResponse;
  // The address holds everything, so that a lecturer can keep a position as a link.
  private readonly query = new URLSearchParams(location.search);

  get lists(): DictionaryInfo[] {
    return this.offer?.dictionaries ?? [];
  }

  get list(): DictionaryInfo | undefined {
    const named = (wanted: string | null) => this.lists.find(({ name }) => name === wanted);
    return named(this.query.get("list")) ?? named("example") ?? this.lists[0];
  }

  get length(): number {
    const lengths = this.list?.lengths.map(({ length }) => length) ?? [];
    const wanted = [Number(this.query.get("length")), 4].find((length) => lengths.includes(length));
    return wanted ?? lengths[0] ?? 0;
  }

  get cheats(): string[] {
    return (
      this.offer?.strategies
        .filter(({ honesty }) => honesty === "HONESTY_CHEATS")
        .map(({ name }) => name) ?? []
    );
  }

  get cheat(): string {
    return this.cheats.find((name) => name === this.query.get("chooser")) ?? this.cheats[0] ?? "";
  }

  get position(): { pattern: string; guessed: string } {
    return {
      pattern: this.splits[this.splits.length - 1]?.kept ?? "-".repeat(this.length),
      guessed: this.splits.map(({ letter }) => letter).join(""),
    };
  }

  start(): void {
    this.step(async () => {
      this.offer = await call("ChooserService/DescribeChooser", {});
      for (const key of this.query.get("guessed") ?? "") await this.split(key);
    });
  }

  /** Starts again, with that setting changed if one is given. */
  reset(setting?: "list" | "length" | "chooser", value = ""): void {
    this.step(async () => {
      if (setting) this.query.set(setting, value);
      this.splits = [];
    });
  }

  undo(): void {
    this.step(async () => this.splits.pop());
  }

  guess(key: string): void {
    this.step(() => this.split(key));
  }

  private step(work: () => Promise<unknown>): void {
    this.enqueue(async () => {
      await work();
      this.query.set("guessed", this.position.guessed);
      const address = new URL(`families?${this.query}`, document.baseURI).href;
      if (address !== location.href) history.replaceState(null, "", address);
    });
  }

  private async split(key: string): Promise<void> {
    const { position } = this;
    const letter = letterFor(key, this.list?.alphabet ?? "");
    if (!letter || position.guessed.includes(letter) || !position.pattern.includes("-")) return;
    const request = {
      strategy: this.cheat,
      dictionary: { name: this.list?.name },
      position,
      letter,
    };
    const split = { letter, ...(await call("ChooserService/ListFamilies", request)) };
    this.splits.push(split);
    announce(summaryOf(split), spoken(boardOf(split.kept)));
    redraw();
  }
}
