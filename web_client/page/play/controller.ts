// Where a person's games come from: the chooser's deal, the daily word, or a link.

import type { DescribeChooserResponse, Game, Level } from "hangman/v1";
import { call, hasReason, randomId } from "../common/api";
import { Controller } from "../common/controller";
import { announce, redraw } from "../common/redraw";
import { keptOnDevice } from "../common/storage";
import { t } from "../common/text";
import { Round } from "./round";
import { countGame } from "./streaks";

export const settings = keptOnDevice("settings", { level: "", category: "", theme: "" });
const open = keptOnDevice("games", { dealt: "", daily: "" });

/** Undefined if there is none, or if it can no longer be played. */
async function savedGame(gameId: string): Promise<Game | undefined> {
  try {
    return gameId ? (await call("ChooserService/GetGame", { gameId })).game : undefined;
  } catch (error) {
    if (hasReason(error, "UNKNOWN_GAME", "DICTIONARY_GONE", "DAMAGED_RECORD")) return undefined;
    throw error;
  }
}

export class DealtGames extends Controller {
  round?: Round;
  note = "";
  private offer?: DescribeChooserResponse;
  private dealing = false;

  get levels(): Level[] {
    return this.offer?.levels ?? [];
  }

  get level(): Level | undefined {
    return this.levels.find(({ name }) => name === settings.get().level) ?? this.levels[0];
  }

  get categories(): string[] {
    return (
      this.offer?.dictionaries.find(({ name }) => name === this.offer?.everydayDictionary)
        ?.categories ?? []
    );
  }

  get category(): string {
    return this.categories.find((name) => name === settings.get().category) ?? "";
  }

  async start(): Promise<void> {
    await this.attempt(async () => {
      const [offer, game] = await Promise.all([
        call("ChooserService/DescribeChooser", {}),
        savedGame(open.get().dealt),
      ]);
      this.offer = offer;
      if (game) this.play(game);
    });
    if (this.offer && !this.round) await this.deal();
  }

  async deal(): Promise<void> {
    const { level, category } = this;
    if (this.dealing || !level) return;
    this.dealing = true;
    await this.attempt(async () => {
      const { game } = await call("ChooserService/StartGame", {
        strategy: level.strategy,
        misses: level.misses,
        dictionary: {
          name: category ? this.offer?.everydayDictionary : level.dictionary,
          category,
        },
        requestId: randomId(),
      });
      if (game) this.play(game);
    });
    this.dealing = false;
    // The settings were changed again meanwhile.
    if (level !== this.level || category !== this.category) await this.deal();
  }

  async next(): Promise<void> {
    await this.deal();
    redraw("board");
  }

  /** A game that has begun is not thrown away. */
  change(changes: { level?: string; category?: string }): void {
    settings.set(changes);
    if (this.round && !this.round.over && this.round.game.moves.length > 0) {
      this.note = t("That starts with your next word.");
      announce(this.note);
    } else {
      this.deal();
    }
    redraw();
  }

  private play(game: Game): void {
    open.set({ dealt: game.id });
    this.note = "";
    this.round = new Round(game, { ended: countGame, gone: () => this.deal() });
  }
}

export class OneGame extends Controller {
  round?: Round;

  open(gameId: string): Promise<void> {
    return this.attempt(async () => {
      const { game } = await call("ChooserService/GetGame", { gameId });
      if (game) this.round = new Round(game);
    });
  }

  /** A person has one try a day, and comes back to that game. */
  openDaily(): Promise<void> {
    return this.attempt(async () => {
      let game = await savedGame(open.get().daily);
      if (!game?.daily || Number(game.daily.nextAt) * 1000 <= Date.now()) {
        const offer = await call("ChooserService/DescribeChooser", {});
        const dictionary = { name: offer.everydayDictionary };
        const dealt = await call("ChooserService/StartGame", {
          daily: true,
          dictionary,
          requestId: randomId(),
        });
        // This device's clock may be ahead.
        if (dealt.game?.daily?.date !== game?.daily?.date) game = dealt.game;
      }
      if (!game) return;
      open.set({ daily: game.id });
      this.round = new Round(game, { ended: countGame });
    });
  }
}
