// The picture of a game, with its heading and the misses that are left.

import { h } from "../common/dom";
import { tn } from "../common/text";
import { pictureView } from "../themes/pictures";

export function missesText(left: number): string {
  return tn("{count} miss left", "{count} misses left", left);
}

export function sceneView(
  heading: string,
  theme: string,
  misses: { left: number; allowed: number },
  won: boolean,
): Element {
  return h(
    "div.scene",
    pictureView(theme, misses.left, misses.allowed, won),
    h("h1.badge", heading),
    h("p.badge.misses", missesText(misses.left)),
  );
}
