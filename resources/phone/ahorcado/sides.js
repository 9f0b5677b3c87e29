// Who plays for a team, and how one side alone is doing.

/** @import { BoardScene, FinishedWithReport, Member, Scene } from "../types.js" */
import { h } from "../kit/dom.js";
import { listing, t } from "../kit/text.js";
import { note, person } from "../table/frame.js";

const MOST_PIPS = 10;

/** The person who plays that seat now. @param {Scene} scene @param {string} name @returns {Member} */
export function playingFor(scene, name) {
  const members = scene.seats.find((seat) => seat.name === name)?.members;
  return members?.find((member) => member.name === scene.up) ?? person(scene, name);
}

/** That person's name, and their team's. @param {Scene} scene @param {string} team */
export function named(scene, team) {
  const { name } = playingFor(scene, team);
  return name === team || scene.seats.length === 1 ? name : t("board.of_team", { name, team });
}

/** @param {Scene} scene */
export function ownTeam({ seats, reader }) {
  const names = seats.find((seat) => seat.name === reader)?.members.map(({ name }) => name) ?? [];
  return names.length > 0 &&
    note(t("board.members", { team: reader ?? "", names: listing(names) }));
}

/** @param {BoardScene} scene */
export function goalSoFar({ challenge, rounds }) {
  if (!challenge || !rounds) return "";
  const { goal, best, solved } = challenge, n = solved.filter(Boolean).length;
  const said = [
    t(n >= goal ? "board.goal_reached" : "board.goal", { goal, rounds }),
    best !== null && t("board.best", { best, rounds }),
  ];
  const found = t("board.found", { n });
  const pips = Array.from(
    { length: rounds },
    (_, at) => h("i", { class: at >= solved.length ? "" : solved[at] ? "solved" : "missed" }),
  );
  return [
    rounds > MOST_PIPS ? note(found) : h("div.pips", { role: "img", "aria-label": found }, pips),
    h("p.note", { id: "goal" }, said.filter(Boolean).join(" · ")),
  ];
}

/** The goal, the best and the chips, at the end. @param {FinishedWithReport} scene */
export function finalFigures({ goal, best, chips, seats, rounds }) {
  const { score } = seats[0];
  const kept = seats.filter(({ name }) => name in chips).map(({ name }) =>
    seats.length > 1 ? `${name} ${chips[name]}` : String(chips[name])
  );
  return [
    goal !== null && t(score >= goal ? "board.goal_reached" : "board.goal_missed", { goal }),
    best !== null &&
    t(score > best ? "board.new_best" : "board.best", { best, rounds: rounds ?? 0 }),
    kept.length > 0 && t("board.chips_kept", { chips: kept.join(" · ") }),
  ].filter(Boolean);
}
