// One game, from its first move to its review.

import type { Game, Move, ReviewGameResponse } from "hangman/v1";
import { call, hasReason } from "../common/api";
import { Controller } from "../common/controller";
import { boardOf, letterFor, spoken } from "../common/letters";
import { announce, redraw } from "../common/redraw";
import { t, tn } from "../common/text";
import { missesText } from "./scene";

type Guess = { letter: string } | { word: string };

// Taps and keys that come this soon after the end were meant for the game.
const SETTLING_MS = 600;
// A few hundredths of a second for each move, so that a whole class can ask at once.
const REVIEW_STEPS = "500000";

export interface RoundEvents {
  ended?(game: Game): void;
  /** The service no longer has the game. */
  gone?(): void;
}

function describeMove(move: Move | undefined): string {
  if (!move) return "";
  const { letter = "", word, places } = move;
  if (word) return places.length > 0 ? "" : t("No, it is not “{word}”.", { word });
  if (places.length === 0) return t("No, there is no “{letter}”.", { letter });
  return tn(
    "Yes! “{letter}” is there once.",
    "Yes! “{letter}” is there {count} times.",
    places.length,
    { letter },
  );
}

export class Round extends Controller {
  message = "";
  advised = "";
  /** What is typed of the whole word. Undefined while the keys are shown. */
  typedWord?: string;
  review?: ReviewGameResponse;
  reviewing = false;
  settled: boolean;
  // Moves are sent one at a time, so nothing is lost to a quick typist or a slow network.
  private waiting: Guess[] = [];

  constructor(
    public game: Game,
    private readonly events: RoundEvents = {},
  ) {
    super();
    this.settled = this.over;
    if (this.over) events.ended?.(game);
    else announce(spoken(this.board), missesText(this.missesLeft));
  }

  get over(): boolean {
    return this.game.status !== "GAME_STATUS_PLAYING";
  }

  get won(): boolean {
    return this.game.status === "GAME_STATUS_WON";
  }

  get board(): string {
    return this.game.shown || boardOf(this.game.position?.pattern ?? "");
  }

  get missesLeft(): number {
    return this.game.position?.missesLeft ?? 0;
  }

  get outcome(): string {
    const word = this.game.safeWord;
    return this.won ? t("You found “{word}”!", { word }) : t("The word was “{word}”.", { word });
  }

  isWaiting(letter: string): boolean {
    return this.waiting.some((guess) => "letter" in guess && guess.letter === letter);
  }

  type(key: string): void {
    const letter = letterFor(key, this.game.alphabet);
    if (letter) this.guessLetter(letter);
  }

  guessLetter(letter: string): void {
    if (this.over || this.isWaiting(letter)) return;
    if (this.game.position?.guessed.includes(letter)) {
      this.say(t("You have already tried “{guess}”.", { guess: letter }));
    } else {
      this.send({ letter });
    }
  }

  toggleWord(): void {
    this.typedWord = this.typedWord === undefined ? "" : undefined;
    this.problem = "";
    redraw(this.typedWord === undefined ? "board" : "whole-word");
  }

  guessWord(): void {
    const word = this.typedWord?.trim();
    if (word && this.waiting.length === 0) this.send({ word });
  }

  askForClue(): Promise<void> {
    return this.change(async () => {
      const { game } = await call("ChooserService/GetClue", { gameId: this.game.id });
      if (!game) return;
      this.game = { ...this.game, clue: game.clue };
      if (game.clue) announce(t("Clue: {clue}", { clue: game.clue }));
      else this.say(t("This word has no clue."));
    });
  }

  askForHint(): Promise<void> {
    return this.attempt(async () => {
      const { turn, position, hintDictionary: dictionary } = this.game;
      const board = this.board;
      const { adviser: strategy } = await call("GuesserService/DescribeGuesser", { dictionary });
      const { letter } = await call("GuesserService/GetGuess", {
        strategy,
        dictionary,
        position,
        board,
      });
      if (this.game.turn !== turn) return;
      this.advised = letter;
      this.say(t("Try “{letter}”.", { letter }));
    });
  }

  giveUp(): Promise<void> {
    return this.change(async () =>
      this.take((await call("ChooserService/Resign", { gameId: this.game.id })).game),
    );
  }

  async askForReview(): Promise<void> {
    this.reviewing = true;
    redraw();
    await this.attempt(async () => {
      this.review = await call("GuesserService/ReviewGame", {
        game: this.game,
        winChanceSteps: REVIEW_STEPS,
      });
    });
    this.reviewing = false;
    redraw("review");
  }

  private say(message: string): void {
    this.message = message;
    this.problem = "";
    announce(message);
    redraw();
  }

  private async send(guess: Guess): Promise<void> {
    const isSending = this.waiting.push(guess) > 1;
    redraw();
    if (isSending) return;
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const request = { gameId: this.game.id, turn: this.game.turn, ...next };
      await this.change(async () => this.take((await call("ChooserService/Guess", request)).game));
      this.waiting = this.over ? [] : this.waiting.slice(1);
    }
    redraw();
  }

  private change(work: () => Promise<void>): Promise<void> {
    return this.attempt(async () => {
      try {
        await work();
      } catch (error) {
        if (hasReason(error, "UNKNOWN_GAME") && this.events.gone) return this.events.gone();
        if (!hasReason(error, "WRONG_TURN", "GAME_OVER")) throw error;
        // The same game is open somewhere else, and has moved on there.
        this.take((await call("ChooserService/GetGame", { gameId: this.game.id })).game);
      }
    });
  }

  private take(game: Game | undefined): void {
    if (!game || this.over) return;
    const hadField = this.typedWord !== undefined;
    // The reply to a move may be older than a clue that was asked for meanwhile.
    this.game = { ...game, clue: game.clue ?? this.game.clue };
    this.advised = "";
    this.typedWord = undefined;
    this.message = game.resigned ? "" : describeMove(game.moves[game.moves.length - 1]);
    if (!this.over) {
      announce(this.message, spoken(this.board), missesText(this.missesLeft));
      if (hadField) redraw("board");
      return;
    }
    this.events.ended?.(game);
    announce(this.message, this.outcome);
    redraw("outcome");
    setTimeout(() => {
      this.settled = true;
      redraw();
    }, SETTLING_MS);
  }
}
