// Picking a character, while there is no match.

import { lookNames, token } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { dialog, mainButton } from "../kit/parts.js";
import { close, state } from "../kit/state.js";
import { language, t } from "../kit/text.js";
import { tellRoom } from "./join.js";

export function picker() {
  const looks = (lookNames[language] ?? []).map((name, look) => {
    const own = look === state.view?.look;
    return h("button", {
      type: "button",
      "data-look": look,
      "aria-label": name,
      "aria-pressed": own,
      disabled: !own && state.view?.lobby?.taken.includes(look),
      onclick: () => tellRoom({ type: "PickLook", look }),
    }, token(look, own ? "happy" : "calm"));
  });
  const done = mainButton("picked", t("common.done"), close);
  return dialog("picker", t("pick_look"), h("div.looks", {}, looks), done);
}
