// What the browser keeps. Nothing here is sent anywhere, but to play the game that it belongs to.

// A change in the form of any value needs a new version, and must still read this one.
const PREFIX = "hangman.v1.";

export interface Kept<Value> {
  get(): Value;
  set(changes: Partial<Value>): void;
}

function kept<Value extends object>(
  storage: () => Storage,
  name: string,
  usual: Value,
): Kept<Value> {
  // A browser may refuse to keep anything. The value then lasts as long as the page.
  let unsaved: Value | undefined;
  const get = (): Value => {
    try {
      return unsaved ?? { ...usual, ...JSON.parse(storage().getItem(PREFIX + name) ?? "{}") };
    } catch {
      return usual;
    }
  };
  const set = (changes: Partial<Value>): void => {
    unsaved = { ...get(), ...changes };
    try {
      storage().setItem(PREFIX + name, JSON.stringify(unsaved));
      unsaved = undefined;
    } catch {}
  };
  return { get, set };
}

export function keptOnDevice<Value extends object>(name: string, usual: Value): Kept<Value> {
  return kept(() => localStorage, name, usual);
}

/** It outlasts a reload, but not the tab. */
export function keptInTab<Value extends object>(name: string, usual: Value): Kept<Value> {
  return kept(() => sessionStorage, name, usual);
}

export const preferences = keptOnDevice("preferences", { colours: "", typing: true });
export const host = keptOnDevice("host", { token: "" });
