// Waiting for a match.

/** @import { LobbyView, View } from "../types.js" */
/** @import { Screen } from "./frame.js" */

import { icon } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { button, mainButton, nameTag } from "../kit/parts.js";
import { open, toast } from "../kit/state.js";
import { t } from "../kit/text.js";
import { note, ownToken, poster } from "./frame.js";
import { sitDownButton, tellRoom } from "./join.js";
import { ownDrawingsButton } from "./own_drawings.js";

/** @param {LobbyView} lobby @param {View} view */
function status(lobby, { you, host }) {
  if (!lobby.game) return t("choosing_game");
  const missing = (lobby.least ?? 0) - lobby.seats.length,
    game = t(lobby.title || `about_${lobby.game}.title`);
  if (missing > 0) return t("more_needed", { n: missing });
  if (!lobby.may_start) return t("too_many", { n: lobby.most ?? 0 });
  if (!host) return t("laptop_starts", { game });
  return t(host === you ? "start_when_ready" : "host_starts", { game, name: host });
}

/** @typedef {{looks: typeof import("./looks.js"), mates: typeof import("./mates.js")}} Later */

/**
 * Opens a dialog that the first load leaves out. A browser never retries an address that failed.
 * @template {keyof Later} T
 * @param {T} name @param {(module: Later[T]) => Parameters<typeof open>[0]} dialog
 */
function fetched(name, dialog) {
  import(`./${name}.js?${Date.now()}`).then((m) => open(dialog(m)), () => toast(t("no_answer")));
}

/** @param {LobbyView} lobby @param {View} view */
function shareButton(lobby, { mates }) {
  if (mates) return button("split", t("split"), () => tellRoom({ type: "Share", mates: [] }));
  const choose = () => fetched("mates", (m) => m.chooser(lobby));
  return lobby.all_at_once && button("share", t("share"), choose);
}

/** @param {LobbyView} lobby @param {View} view @returns {Screen} */
export function lobbyScreen(lobby, view) {
  const { you, host } = view, seated = lobby.seats.some((seat) => seat.name === you);
  const title = !lobby.game ? "no_match" : seated ? "you_are_in" : "sitting_out";
  const rows = lobby.seats.map((seat) =>
    h("li", { class: seat.name === you ? "own" : "" }, nameTag(seat), icon(seat.controller))
  );
  const start = () => tellRoom({ type: "Start" });
  return {
    name: seated ? "lobby" : "out",
    stage: true,
    body: [
      poster(
        ownToken(),
        t(title),
        note(seated || !lobby.game ? status(lobby, view) : t(view.told ?? "sitting_out_note")),
        you && button("pick-look", t("pick_look"), () => fetched("looks", (m) => m.picker)),
      ),
      h("ol.people", {}, rows),
    ],
    foot: [
      view.may_rename &&
      button("withdraw", t("change_name"), () => tellRoom({ type: "GiveUpName" })),
      !lobby.game && ownDrawingsButton(),
      seated ? shareButton(lobby, view) : sitDownButton(view),
      lobby.game && you && host === you &&
      mainButton("start", t("start"), start, { disabled: !lobby.may_start }),
    ],
  };
}
