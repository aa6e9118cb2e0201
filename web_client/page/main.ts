// Each screen has an address of its own, and a link to it loads the page anew.

import "./common/base.css";
import "./common/controls.css";
import { chooseScreen } from "./choose/view";
import { h } from "./common/dom";
import { type Screen, show } from "./common/shell";
import { t } from "./common/text";
import { familiesScreen } from "./families/view";
import { friendScreen } from "./friend/view";
import { hintScreen } from "./hint/view";
import { joinScreen } from "./join/view";
import { dailyScreen, playScreen, savedGameScreen } from "./play/view";
import { teachScreen } from "./teach/view";
import { ticTacToeScreen } from "./tictactoe/view";

// By the first part of the path, as in gateway/page_files.cc. Each is given the other parts.
const screens = new Map<string, (...parts: string[]) => Screen>([
  ["", playScreen],
  ["daily", dailyScreen],
  ["game", savedGameScreen],
  ["friend", friendScreen],
  ["choose", chooseScreen],
  ["hint", hintScreen],
  ["join", joinScreen],
  ["teach", teachScreen],
  ["families", familiesScreen],
  ["tictactoe", ticTacToeScreen],
]);

function missingScreen(): Screen {
  const title = t("There is no such page");
  return {
    title,
    view: () => h("div.narrow", h("h1", title), h("a.button.primary", { href: "." }, t("Play"))),
  };
}

const base = new URL(document.baseURI).pathname;
const path = `${location.pathname}/`;
const [name = "", ...parts] = path.slice(path.startsWith(base) ? base.length : 1).split("/");
show(name, (screens.get(name) ?? missingScreen)(...parts));
