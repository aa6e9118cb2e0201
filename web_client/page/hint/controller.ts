// Advice for a board that the person copies in.

import type { GetGuessResponse } from "hangman/v1";
import { Adviser } from "../common/adviser";
import { Controller } from "../common/controller";
import { BLANK, letterFor, spoken } from "../common/letters";
import { announce, redraw } from "../common/redraw";
import { keptInTab } from "../common/storage";
import { t } from "../common/text";

const saved = keptInTab("hint", { places: [...BLANK.repeat(5)], missed: [] as string[] });

export class HintBoard extends Controller {
  /** The place that the next letter goes into. Without one, a letter is a miss. */
  chosen?: number;
  advice?: GetGuessResponse;
  adviser?: Adviser;
  private changes = 0;
  private asking = false;

  get places(): string[] {
    return saved.get().places;
  }

  get missed(): string[] {
    return saved.get().missed;
  }

  resize(length: number): void {
    this.change(
      Array.from({ length }, (_, i) => this.places[i] ?? BLANK),
      this.missed,
    );
  }

  clear(): void {
    this.change(
      this.places.map(() => BLANK),
      [],
    );
  }

  choose(place: number): void {
    this.chosen = place === this.chosen ? undefined : place;
    redraw();
  }

  type(key: string): void {
    const letter = letterFor(key, this.adviser?.alphabet ?? "");
    const { chosen } = this;
    const isBlank = key === "Backspace" || key === "Delete";
    if (letter) this.press(letter);
    else if (chosen !== undefined && isBlank) this.press(BLANK);
    // Someone who types goes on with the next place.
    if (letter && chosen !== undefined && chosen + 1 < this.places.length) this.choose(chosen + 1);
  }

  /** For a place, `letter` may also be a blank or a space. */
  press(letter: string): void {
    const { places, missed, chosen } = this;
    const others = missed.filter((other) => other !== letter);
    if (chosen !== undefined) {
      this.change(
        places.map((old, place) => (place === chosen ? letter : old)),
        others,
      );
    } else if (!places.includes(letter)) {
      this.change(places, missed.includes(letter) ? others : [...others, letter]);
    }
  }

  /** One call at a time, and then another if the board has changed meanwhile. */
  async ask(): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    const changes = this.changes;
    await this.attempt(async () => {
      this.adviser ??= await Adviser.find();
      const board = this.places.map((place) => (place === " " ? "/" : place)).join(" ");
      this.advice = await this.adviser.ask({
        board,
        position: { guessed: this.missed.join("") },
        likeliest: 8,
      });
      announce(spoken(this.places.join("")), t("Try “{letter}”.", { letter: this.advice.letter }));
    });
    this.asking = false;
    if (changes !== this.changes) await this.ask();
  }

  private change(places: string[], missed: string[]): void {
    saved.set({ places, missed });
    this.chosen = undefined;
    this.changes++;
    redraw();
    this.ask();
  }
}
