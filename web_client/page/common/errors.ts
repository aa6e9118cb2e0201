// The page's own words for the API's reasons, which errors.proto lists.

import { Refusal } from "./api";
import { t } from "./text";

export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) {
    console.error(error);
    return t("Something went wrong. Please reload the page.");
  }
  const values = error.values;
  switch (error.reason) {
    case "NOT_A_LETTER":
    case "NO_LETTERS":
      return t("Please use letters.");
    case "NOT_IN_ALPHABET":
      return t("“{letter}” is not one of this game’s letters.", values);
    case "ALREADY_GUESSED":
      return t("You have already tried “{guess}”.", values);
    case "WRONG_LENGTH":
      return t("“{word}” does not have {length} letters. That cost nothing.", values);
    case "WORD_DOES_NOT_FIT":
      return t("“{word}” does not fit what you know so far. That cost nothing.", values);
    case "NOTHING_TO_GUESS":
      return t("There is nothing left to guess.");
    case "NO_WORD_FITS":
      return t("No word of the list fits.");
    case "UNKNOWN_GAME":
      return t("This game cannot be found. The link may be cut short, or too old.");
    case "UNKNOWN_DICTIONARY":
    case "DICTIONARY_GONE":
      return t("The server does not have that word list.");
    case "TEXT_TOO_LONG":
    case "RESOURCE_EXHAUSTED":
      return t("That is too long.");
    case "BAD_ENTRY":
      return t(
        "“{word}” cannot be played. Use only letters, spaces, hyphens and apostrophes.",
        values,
      );
    case "REPEATED_ENTRY":
      return t("“{word}” is in the list twice.", values);
    case "NO_ALPHABET":
      return t("These words have too many different letters for one keyboard.");
    case "BAD_CODE":
      return t("A code has nine digits, like 482-109-375.");
    case "UNKNOWN_CHALLENGE":
      return t("No challenge has that code. Check each digit.");
    case "TOO_MANY_WRONG_CODES":
      return t("Too many wrong codes were tried. Wait a minute.");
    case "BAD_NAME":
      return t("Type a name of up to {most} letters.", values);
    case "NAME_CLAIMED":
      return t(
        "Someone is already playing as {name}. Pick another name, or ask your teacher to let you in.",
        values,
      );
    case "UNKNOWN_PLAYER":
      return t("The teacher has removed the name {name}, or moved it to another device.", values);
    case "CHALLENGE_FULL":
      return t("This challenge is full.");
    case "CHALLENGE_CLOSED":
      return t("The teacher has closed this challenge.");
    case "BAD_TOKEN":
      return t("Only the host can do that. Open the host’s link on this device.");
    case "LEARNER_READ_ONLY":
      return t("This server does not let its learner change.");
    case "TOO_MANY_GAMES_STARTED":
      return t("That was a lot of new games. Wait a few seconds.");
    case "TOO_MANY_OPEN_GAMES":
    case "TOO_MANY_FINISHED_GAMES":
    case "TOO_MANY_CHALLENGES":
      return t("The server is full. Please tell whoever runs it.");
    case "OTHER_SITE":
      return t("The server does not know this address. Whoever runs it must give it with --url.");
    case "BUSY":
    case "DEADLINE_EXCEEDED":
    case "UNAVAILABLE":
      return t("The server did not answer in time. Please try again.");
    default:
      return t("That did not work ({reason}).", { reason: error.reason });
  }
}
