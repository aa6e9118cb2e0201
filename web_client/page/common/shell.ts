// What every screen has around it.

import "./shell.css";
import { isCutOff } from "./api";
import { checkbox, selectField } from "./controls";
import { type Child, h } from "./dom";
import { mount, redraw } from "./redraw";
import { preferences } from "./storage";
import { t } from "./text";

export interface Screen {
  title: string;
  view(): Child;
  /** Takes a key that was typed outside any field, as KeyboardEvent.key names it. */
  type?(key: string): void;
}

function prefer(changes: Parameters<typeof preferences.set>[0]): void {
  preferences.set(changes);
  document.documentElement.className = preferences.get().colours;
  redraw();
}

function header(current: string): Element {
  const link = (name: string, label: string) =>
    h("a", { href: name || ".", "aria-current": name === current ? "page" : undefined }, label);
  const { colours, typing } = preferences.get();
  return h(
    "header",
    h(
      "span.brand",
      h("img", { src: "icon.svg", alt: "", width: 32, height: 32 }),
      h("b", t("Hangman")),
    ),
    h(
      "nav",
      link("", t("Play")),
      link("daily", t("Daily")),
      link("join", t("Join a class")),
      h(
        "details",
        { id: "menu" },
        h("summary", t("More")),
        h(
          "div.menu",
          link("friend", t("Set a word for a friend")),
          link("choose", t("Let the computer guess")),
          link("hint", t("Get help with a word")),
          link("teach", t("For teachers")),
          link("families", t("Word families")),
          link("tictactoe", t("Tic-tac-toe that learns")),
          selectField(
            t("Colours"),
            colours,
            [
              ["", t("As this device")],
              ["light", t("Light")],
              ["dark", t("Dark")],
            ],
            (chosen) => prefer({ colours: chosen }),
          ),
          // Speech input can type stray letters, so WCAG asks for this switch.
          checkbox(t("Guess by typing"), typing, (chosen) => prefer({ typing: chosen })),
        ),
      ),
    ),
  );
}

function listen(screen: Screen): void {
  const closeMenu = (event: Event) => {
    const menu = document.getElementById("menu") as HTMLDetailsElement;
    if (event.type === "keydown" || !menu.contains(event.target as Node)) menu.open = false;
  };
  addEventListener("pointerdown", closeMenu);
  addEventListener("focusin", closeMenu);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") closeMenu(event);
    const target = event.target as Element;
    const isTaken = target.closest(
      event.key === "Enter" || event.key === " "
        ? "a, button, summary, input, select, textarea"
        : "input:not([type=checkbox]), textarea",
    );
    // AltGr, which some letters need, comes as Ctrl with Alt.
    const isShortcut =
      event.metaKey || (event.ctrlKey !== event.altKey && !event.getModifierState("AltGraph"));
    if (isTaken || isShortcut || event.repeat || !screen.type || !preferences.get().typing) return;
    // A menu that was just used has the focus, and would take a letter for a choice.
    if (target.closest("select") && /^\p{L}$/u.test(event.key)) event.preventDefault();
    screen.type(event.key);
  });
}

/** `name` is the first part of the screen's path. */
export function show(name: string, screen: Screen): void {
  document.title = t("{screen} · Hangman", { screen: screen.title });
  prefer({});
  listen(screen);
  mount(() =>
    h(
      "div.page",
      header(name),
      h(
        "div",
        { role: "status" },
        isCutOff() && h("p.cut-off", t("Waiting for the server. Nothing is lost.")),
      ),
      h("main", screen.view()),
    ),
  );
}
