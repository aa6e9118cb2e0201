// The person holds the word, and answers the computer's guesses.

import type { GetGuessResponse } from "hangman/v1";
import { Adviser } from "../common/adviser";
import { Controller } from "../common/controller";
import { BLANK, spoken } from "../common/letters";
import { announce, redraw } from "../common/redraw";
import { keptInTab } from "../common/storage";
import { t } from "../common/text";

/** A letter or a whole word, and the places that it uncovered. */
interface Answer {
  guess: string;
  places: number[];
}

// The guesser says how many misses a game has.
const saved = keptInTab("choose", { length: 0, misses: 1, answers: [] as Answer[] });
const isLetter = (guess: string) => [...guess].length === 1;

export class ChooseGame extends Controller {
  guess?: GetGuessResponse;
  chosen: number[] = [];
  private adviser?: Adviser;
  private asked = 0;

  get length(): number {
    return saved.get().length;
  }

  get answers(): Answer[] {
    return saved.get().answers;
  }

  get places(): string[] {
    const places: string[] = Array(this.length).fill(BLANK);
    for (const { guess, places: found } of this.answers) {
      for (const place of found)
        places[place] = isLetter(guess) ? guess : ([...guess][place] ?? BLANK);
    }
    return places;
  }

  get missed(): string[] {
    return this.answers.filter(({ places }) => places.length === 0).map(({ guess }) => guess);
  }

  get missesAllowed(): number {
    return saved.get().misses;
  }

  get missesLeft(): number {
    return this.missesAllowed - this.missed.length;
  }

  get found(): boolean {
    return !this.places.includes(BLANK);
  }

  get over(): boolean {
    return this.found || this.missesLeft <= 0;
  }

  get question(): string {
    if (this.found) return t("Your word is “{word}”. I win!", { word: this.places.join("") });
    if (this.over) return t("I have no misses left. You win!");
    if (!this.guess) return t("Thinking…");
    const { word, letter } = this.guess;
    return word
      ? t("Is your word “{word}”?", { word })
      : t("Does it have the letter “{letter}”?", { letter });
  }

  begin(length: number): Promise<void> {
    saved.set({ length, answers: [] });
    return this.ask();
  }

  toggle(place: number): void {
    this.chosen = this.chosen.includes(place)
      ? this.chosen.filter((other) => other !== place)
      : [...this.chosen, place];
    redraw();
  }

  /** With no places, the guess was wrong. */
  answer(places: number[]): void {
    if (!this.guess) return;
    saved.set({
      answers: [...this.answers, { guess: this.guess.word || this.guess.letter, places }],
    });
    this.ask();
  }

  undo(): void {
    saved.set({ answers: this.answers.slice(0, -1) });
    this.ask();
  }

  async ask(): Promise<void> {
    const asked = ++this.asked;
    this.guess = undefined;
    this.chosen = [];
    redraw();
    if (this.length > 0 && !this.over) {
      await this.attempt(async () => {
        this.adviser ??= await Adviser.find();
        const guessed = this.answers
          .map(({ guess }) => guess)
          .filter(isLetter)
          .join("");
        const wrongWords = this.missed.filter((guess) => !isLetter(guess));
        const guess = await this.adviser.ask({
          board: this.places.join(""),
          position: { guessed, wrongWords },
        });
        if (asked !== this.asked) return;
        this.guess = guess;
        if (this.answers.length === 0) saved.set({ misses: guess.position?.missesLeft });
      });
    }
    if (asked !== this.asked) return;
    if (this.length > 0 && !this.problem) announce(spoken(this.places.join("")));
    redraw("question");
  }
}
