import "./teach.css";
import type { DescribeHostResponse, DescribeHostResponse_Challenge } from "hangman/v1";
import { button, problemView, verbatim } from "../common/controls";
import { type Child, h } from "../common/dom";
import { redraw } from "../common/redraw";
import type { Screen } from "../common/shell";
import { t, tn } from "../common/text";
import { Hosting } from "./controller";
import { draftView } from "./draft_view";
import { Drafting } from "./drafting";
import { projectorView } from "./projector_view";
import { Results } from "./results";
import { resultsView } from "./results_view";

function outsiderView(title: string, problem: string): Element {
  return h(
    "div.narrow.card",
    h("h1", title),
    problemView(problem),
    h(
      "p",
      t(
        "To set words for a class, open the host’s link on this device. The server prints it each time that it starts, and it ends in #host= and a secret.",
      ),
    ),
    h("a.button", { href: "join" }, t("Join a class")),
  );
}

function challengesView(hosting: Hosting, challenges: DescribeHostResponse_Challenge[]): Element {
  const item = ({ challenge: code, title, words }: DescribeHostResponse_Challenge) =>
    h(
      "li",
      h("a", { href: `teach/${code}` }, verbatim("b", title || code)),
      h(
        "span.faint",
        tn("{count} word, code {code}", "{count} words, code {code}", words, { code }),
      ),
    );
  return h(
    "section.card.stack",
    h("h2", t("Your challenges")),
    challenges.length > 0 ? h("ul.challenges", challenges.map(item)) : h("p.faint", t("None yet.")),
    h(
      "div.row.helpers",
      button(t("Sign out on this device"), () => hosting.signOut()),
    ),
  );
}

function listsView(title: string, hosting: Hosting, described: DescribeHostResponse): () => Child {
  const drafting = new Drafting(described.mostWords);
  // Anywhere on the page, since a near miss would have the browser open the file instead.
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    drafting.open(file);
  });
  return () => [
    h("h1", title),
    h("div.desk", draftView(drafting), challengesView(hosting, described.challenges)),
  ];
}

function challengeView(hosting: Hosting, code: string, onProjector: boolean): () => Child {
  const failure = (problem: string) =>
    h(
      "div.narrow",
      h("h1", t("Results")),
      problemView(problem),
      h("a.button", { href: "teach" }, t("All challenges")),
    );
  const key = hosting.described?.challenges.find(({ challenge }) => challenge === code)?.key;
  if (!key) return () => failure(t("You have no challenge with that code. It may have ended."));
  const results = new Results(key);
  const url = `${hosting.publicUrl || document.baseURI}join`;
  results.watch();
  if (onProjector) results.drawQrCode(`${url}/${code}`);
  return () => {
    const { latest, problem } = results;
    if (!latest) return problem && failure(problem);
    return onProjector ? projectorView(results, latest, url) : resultsView(results, latest);
  };
}

export function teachScreen(code = "", part = ""): Screen {
  const onProjector = part === "projector";
  const ofChallenge = onProjector
    ? t("Join with the code {code}", { code })
    : t("Results of {code}", { code });
  const title = code ? ofChallenge : t("For teachers");
  const hosting = new Hosting();
  let body = (): Child => undefined;
  hosting.signIn().then(() => {
    const { described } = hosting;
    if (described)
      body = code
        ? challengeView(hosting, code, onProjector)
        : listsView(title, hosting, described);
    else body = () => outsiderView(t("For teachers"), hosting.problem);
    redraw();
  });
  // Pasting the host's link here changes only the part after "#", which loads nothing by itself.
  addEventListener("hashchange", () => location.reload());
  // Going back must not bring up the list of challenges from before the last change.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  const view = () => [
    hosting.described &&
      !hosting.publicUrl &&
      h(
        "p.warning.screen-only",
        { key: "reach" },
        t(
          "Only this computer can reach the server. For other devices, start it with --listen 0.0.0.0:8080, or under Compose set HANGMAN_WEB_PUBLISH and HANGMAN_WEB_URL.",
        ),
      ),
    body(),
  ];
  return { title, view };
}
