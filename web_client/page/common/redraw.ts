// How a controller tells the screen, and a screen reader, that something has changed.

import { h, patch } from "./dom";

const root = document.body.appendChild(h("div"));
const speech = document.body.appendChild(h("div.unseen", { role: "log", "aria-live": "polite" }));
let view: (() => Element) | undefined;

export function mount(wholePage: () => Element): void {
  view = wholePage;
  redraw();
}

/** Then moves the focus to the element whose id is `focus`, if that is given. */
export function redraw(focus?: string): void {
  if (view) patch(root, view());
  if (focus) document.getElementById(focus)?.focus();
}

/** Has a screen reader say these. */
export function announce(...sentences: string[]): void {
  // A new element is spoken even if its text is the same as before.
  speech.replaceChildren(
    h(
      "div",
      sentences.filter(Boolean).map((sentence) => h("p", sentence)),
    ),
  );
}
