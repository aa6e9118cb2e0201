import type { NextChallengeGameResponse } from "hangman/v1";
import { button, form, problemView, textField } from "../common/controls";
import { type Child, h } from "../common/dom";
import { redraw } from "../common/redraw";
import type { Screen } from "../common/shell";
import { t, tn } from "../common/text";
import { roundView } from "../play/round_view";
import { pictureView } from "../themes/pictures";
import { Joining, type Pupil } from "./controller";

function formView(title: string, joining: Joining): Element {
  const { known } = joining;
  const isBack = joining.code !== "" && known.length > 0;
  const setCode = (code: string) => {
    joining.code = code;
    redraw();
  };
  const setName = (name: string) => {
    joining.name = name;
  };
  return h(
    "div.narrow.card.large",
    h("h1", title),
    known.length > 0 &&
      h(
        "div.row",
        known.map((pupil) =>
          button(
            joining.code
              ? t("Go on as {name}", { name: pupil.name })
              : t("Go on as {name} in {code}", {
                  name: pupil.name,
                  code: pupil.code.replace(/\B(?=(\d{3})+$)/g, "-"),
                }),
            () => joining.play(pupil, true),
            isBack ? "primary" : "",
          ),
        ),
      ),
    form(
      () => joining.join(),
      textField(t("The code"), joining.code, setCode, {
        id: "code",
        required: true,
        inputmode: "numeric",
        maxlength: 20,
      }),
      textField(t("Your name"), joining.name, setName, {
        id: "name",
        required: true,
        autocapitalize: "words",
        maxlength: 40,
      }),
      problemView(joining.problem),
      h("button.button", { class: !isBack && "primary" }, t("Join")),
    ),
  );
}

function doneView({ name }: Pupil, standing: NextChallengeGameResponse): Element {
  return h(
    "div.round",
    h("div.scene", pictureView(standing.theme, 6, 6, true)),
    h(
      "div.table",
      h("h1", { id: "board", tabindex: -1 }, t("All done, {name}!", { name })),
      h(
        "p.notice",
        tn(
          "You found {found} of {count} word.",
          "You found {found} of {count} words.",
          standing.words,
          { found: standing.found },
        ),
      ),
      standing.missed.length > 0 &&
        h("p", t("To practise: {words}", { words: standing.missed.join(", ") })),
      h("div.row", h("a.button.primary", { href: "." }, t("Play more words"))),
    ),
  );
}

export function joinScreen(code = ""): Screen {
  const title = t("Join a class");
  const joining = new Joining(code);
  const view = (): Child => {
    const { pupil, standing, round } = joining;
    if (!pupil || !standing) return formView(title, joining);
    const number = standing.finished + 1;
    return [
      round
        ? roundView(round, {
            heading: t("Word {number} of {words}", { number, words: standing.words }),
            theme: standing.theme,
            next: button(
              number < standing.words ? t("Next word") : t("Finish"),
              () => joining.next(),
              "primary",
            ),
          })
        : doneView(pupil, standing),
      h(
        "div.row.helpers.player",
        { key: "player" },
        h("p", t("Playing as {name}", { name: pupil.name })),
        button(t("Someone else"), () => joining.leave()),
      ),
    ];
  };
  const type = (key: string) =>
    key === "Enter" && joining.round?.settled ? joining.next() : joining.round?.type(key);
  return { title, view, type };
}
