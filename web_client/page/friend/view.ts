import { button, form, isLocalAddress, problemView, shareBox, textField } from "../common/controls";
import { type Child, h } from "../common/dom";
import type { Screen } from "../common/shell";
import { t } from "../common/text";
import { draft, FriendsWord } from "./controller";

function linkView(friend: FriendsWord, game: string): Child {
  const link = new URL(`game/${game}`, document.baseURI).href;
  return [
    shareBox(t("Send your friend this link. It is one game, for one player."), link),
    isLocalAddress() &&
      h(
        "p.faint",
        t(
          "This link works only on this computer. For one that works elsewhere, open the page by its address on the network.",
        ),
      ),
    h(
      "div.row",
      h("a.button.primary", { href: link }, t("Play it on this device")),
      button(t("Set another word"), () => friend.startAgain()),
    ),
  ];
}

export function friendScreen(): Screen {
  const title = t("Set a word for a friend");
  const friend = new FriendsWord();
  const view = () => {
    const { word, clue, game } = draft.get();
    const fields = () =>
      form(
        () => friend.set(),
        textField(t("Your word or phrase"), word, (text) => draft.set({ word: text }), {
          id: "word",
          required: true,
          pattern: ".*\\S.*",
          maxlength: 64,
        }),
        textField(t("A clue, if you like"), clue, (text) => draft.set({ clue: text }), {
          maxlength: 200,
        }),
        problemView(friend.problem),
        h("button.button.primary", t("Make the link")),
      );
    return h("div.narrow.card", h("h1", title), game ? linkView(friend, game) : fields());
  };
  return { title, view };
}
