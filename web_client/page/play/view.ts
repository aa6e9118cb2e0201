import type { Game } from "hangman/v1";
import { button, type Choice, problemView, selectField, shareBox } from "../common/controls";
import { type Child, h } from "../common/dom";
import { redraw } from "../common/redraw";
import type { Screen } from "../common/shell";
import { date, number, t, tn } from "../common/text";
import { themeChoices, themeOrUsual } from "../themes/pictures";
import { DealtGames, OneGame, settings } from "./controller";
import { roundView } from "./round_view";
import { dailyStreak, dealtStreak } from "./streaks";

/** Each level's name, and what it means. */
function levelTexts(name: string): [string, string] {
  const texts: Record<string, [string, string]> = {
    easy: [t("Easy"), t("Words that everyone knows, and more misses.")],
    medium: [t("Medium"), t("Everyday words that are tricky to guess.")],
    hard: [t("Hard"), t("The computer picks the hardest words, but plays fair.")],
    cheat: [t("Cheat"), t("The computer keeps changing its word to dodge you.")],
  };
  return texts[name] ?? [name, ""];
}

function waitingView(title: string, problem: string): Element {
  return h(
    "div.narrow",
    h("h1", { class: !problem && "unseen" }, title),
    problemView(problem),
    problem && h("a.button.primary", { href: "." }, t("Play")),
  );
}

function streakView(kept: typeof dealtStreak): Element {
  const { streak, best, won, played } = kept.get();
  const figure = (label: string, value: string) => h("div", h("dt", label), h("dd", value));
  return h(
    "dl.figures",
    figure(t("In a row"), number(streak)),
    figure(t("Best run"), number(best)),
    figure(t("Found"), t("{part} of {whole}", { part: won, whole: played })),
  );
}

function themeField(): Element {
  return selectField(t("Picture"), themeOrUsual(settings.get().theme), themeChoices(), (theme) => {
    settings.set({ theme });
    redraw();
  });
}

function settingsView(games: DealtGames): Element {
  const level = games.level?.name ?? "";
  const levels = games.levels.map(({ name }): Choice => [name, levelTexts(name)[0]]);
  const categories = games.categories.map((name): Choice => [name]);
  return h(
    "section.settings",
    { key: "settings", "aria-label": t("Settings") },
    selectField(t("Level"), level, levels, (chosen) => games.change({ level: chosen })),
    selectField(t("Category"), games.category, [["", t("Any")], ...categories], (category) =>
      games.change({ category }),
    ),
    themeField(),
    h("p.faint", games.note || levelTexts(level)[1]),
  );
}

export function playScreen(): Screen {
  const title = t("Play");
  const games = new DealtGames();
  games.start();
  const view = (): Child => {
    const { round } = games;
    if (!round) return [waitingView(title, games.problem), games.level && settingsView(games)];
    const played = games.levels.find(({ strategy }) => strategy === round.game.strategy);
    return [
      problemView(games.problem),
      roundView(round, {
        heading: played ? levelTexts(played.name)[0] : title,
        theme: settings.get().theme,
        ending: streakView(dealtStreak),
        next: button(t("Next word"), () => games.next(), "primary"),
      }),
      settingsView(games),
    ];
  };
  const type = (key: string) =>
    key === "Enter" && games.round?.settled ? games.next() : games.round?.type(key);
  return { title, view, type };
}

/** It names no letter. */
function dailyResult(game: Game): string {
  const misses = game.missesAllowed - (game.position?.missesLeft ?? 0);
  const values = { date: game.daily?.date ?? "" };
  return [
    game.status === "GAME_STATUS_WON"
      ? tn(
          "Hangman {date}: found with {count} miss",
          "Hangman {date}: found with {count} misses",
          misses,
          values,
        )
      : t("Hangman {date}: not found", values),
    game.moves.map((move) => (move.places.length > 0 ? "🟩" : "❌")).join(""),
    new URL("daily", document.baseURI).href,
  ].join("\n");
}

function oneGameScreen(title: string, one: OneGame, ending: (game: Game) => Child): Screen {
  const view = (): Child => {
    if (!one.round) return waitingView(title, one.problem);
    return [
      roundView(one.round, {
        heading: one.round.game.label === "friend" ? t("A friend’s word") : title,
        theme: settings.get().theme,
        ending: ending(one.round.game),
        next: h("a.button.primary", { href: "." }, t("Play another word")),
      }),
      h("div.settings", { key: "settings" }, themeField()),
    ];
  };
  return { title, view, type: (key) => one.round?.type(key) };
}

export function dailyScreen(): Screen {
  const one = new OneGame();
  one.openDaily();
  return oneGameScreen(t("The daily word"), one, (game) => [
    streakView(dailyStreak),
    shareBox(t("Your result, with no letters in it"), dailyResult(game)),
    h(
      "p.faint",
      t("The next word comes at {time}.", {
        time: date(game.daily?.nextAt ?? "", { hour: "numeric", minute: "numeric" }),
      }),
    ),
  ]);
}

export function savedGameScreen(id = ""): Screen {
  const one = new OneGame();
  one.open(id);
  return oneGameScreen(t("Find the word"), one, () =>
    h("a", { href: "friend" }, t("Set a word for a friend")),
  );
}
