// The board and the keys.

import "./letters.css";
import { h } from "./dom";
import { t } from "./text";

export const BLANK = "_";

/** A pattern as a board shows it. */
export function boardOf(pattern: string): string {
  return pattern.replace(/-/g, BLANK);
}

function placeName(place: string): string {
  const names: Record<string, string> = { [BLANK]: t("blank"), " ": t("space") };
  return names[place] ?? place;
}

/** As a screen reader should say it. */
export function spoken(board: string): string {
  return t("The word: {letters}.", {
    letters: [...board].map(placeName).join(", "),
  });
}

/** `answer` fills in the letters that were not found. */
export function boardView(board: string, answer = ""): Element {
  const places = [...board];
  const told = [...answer];
  const words: Element[][] = [[]];
  places.forEach((place, i) => {
    const untold = told[i] ? "missed" : "blank";
    const kind = place === BLANK ? untold : /\p{L}/u.test(place) ? "found" : "mark";
    if (place === " ") words.push([]);
    else
      words[words.length - 1]?.push(
        h("span.tile", { class: kind }, place === BLANK ? told[i] : place),
      );
  });
  const longest = Math.max(...words.map((word) => word.length), places.length / 2);
  return h(
    "div.board",
    { role: "img", "aria-label": spoken(answer || board), "--places": longest, dir: "auto" },
    words.map((word) => h("span.word", { translate: "no" }, word)),
  );
}

/** A board whose places can be tapped. */
export function placesView(
  places: string[],
  stateOf: (place: number) => "chosen" | "free" | "fixed",
  tap: (place: number) => void,
): Element {
  const placeView = (letter: string, i: number) => {
    const state = stateOf(i);
    return h(
      "button.place",
      {
        type: "button",
        class: letter === " " ? "gap" : state,
        "aria-label": t("Place {number}: {letter}", {
          number: i + 1,
          letter: placeName(letter),
        }),
        "aria-pressed": state === "chosen",
        "aria-disabled": state === "fixed",
        onclick: () => void (state === "fixed" || tap(i)),
      },
      h("span", { translate: "no" }, letter === BLANK ? "" : letter),
    );
  };
  return h("div.places", { role: "group", "aria-label": t("The word") }, places.map(placeView));
}

export type KeyState = "fresh" | "hit" | "miss" | "waiting" | "advised";

function keyName(letter: string, state: KeyState): string {
  if (state === "hit") return t("{letter}, in the word", { letter });
  if (state === "miss") return t("{letter}, not in the word", { letter });
  return state === "advised" ? t("{letter}, suggested", { letter }) : letter;
}

/** With `once`, a key that was used is off. */
export function keysView(
  alphabet: string,
  stateOf: (letter: string) => KeyState,
  press: (letter: string) => void,
  once = true,
): Element {
  const keyView = (letter: string) => {
    const state = stateOf(letter);
    return h(
      "button.key",
      {
        type: "button",
        class: state,
        "aria-label": keyName(letter, state),
        "aria-disabled": (once && (state === "hit" || state === "miss")) || undefined,
        onclick: () => press(letter),
      },
      h("span", { translate: "no" }, letter),
    );
  };
  return h("div.keys", { role: "group", "aria-label": t("Letters") }, [...alphabet].map(keyView));
}

/** The state of each key, by what a position says of it. */
export function statesIn(position: {
  pattern: string;
  guessed: string;
}): (letter: string) => KeyState {
  return (letter) => {
    if (position.pattern.includes(letter)) return "hit";
    return position.guessed.includes(letter) ? "miss" : "fresh";
  };
}

/** The letter of `alphabet` that a typed key stands for, with or without its accent. */
export function letterFor(key: string, alphabet: string): string | undefined {
  if ([...key].length !== 1) return undefined;
  const letter = key.toLowerCase();
  return [letter, letter.normalize("NFD").charAt(0)].find((form) => [...alphabet].includes(form));
}
