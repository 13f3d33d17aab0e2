// Pins, removals and moves, with their buttons and their undo.
import { indexOf } from "./cursor.js";

const result = document.getElementById("result");
const add = document.getElementById("add");
const [undo, reset] = ["undo", "reset"].map((id) => document.getElementById(id));
const none = () => ({ pinned: {}, removed: {} });

export let corrections = none();
let earlier = [];
let changed;

export function loadCorrections(kept) {
  corrections = kept ?? none();
  earlier = [];
}

function set(kind, section, index, on) {
  const others = (corrections[kind][section] ?? []).filter((each) => each !== index);
  corrections[kind][section] = on ? [...others, index] : others;
}

function put(section, index, present) {
  set("pinned", section, index, present);
  set("removed", section, index, !present);
}

function correct(change) {
  earlier.push(structuredClone(corrections));
  change();
  changed();
}

const line = (section, index) => result.querySelector(`[data-section="${section}"][data-index="${index}"]`);

function sections() {
  const found = Array.from(result.querySelectorAll("[data-label]"), (each) => [each.id, each.dataset.label]);
  return result.querySelector(".summary") ? [["summary", "Summary"]] : found;
}

function button(label, action) {
  const made = Object.assign(document.createElement("button"), { textContent: label });
  made.addEventListener("click", action);
  return made;
}

function offerMoves(quote, opener) {
  const open = quote.querySelector(".destinations");
  opener.ariaExpanded = String(!open);
  if (open) return open.remove();
  const [from, index] = [quote.dataset.section, Number(quote.dataset.index)];
  const move = (to) => () =>
    correct(() => {
      put(from, index, false);
      put(to, index, true);
    });
  const row = Object.assign(document.createElement("div"), { className: "destinations row" });
  row.append("Move to", ...sections().flatMap(([to, label]) => (to === from ? [] : button(label, move(to)))));
  quote.append(row);
  row.querySelector("button").focus();
}

// Brings the buttons outside the result in line with it.
export function showCorrections() {
  const any = Object.values(corrections).some((kind) => Object.values(kind).some((list) => list.length));
  document.getElementById("history").hidden = !any && !earlier.length;
  undo.disabled = !earlier.length;
  reset.disabled = !any;

  const unit = document.querySelector(".unit.current");
  add.hidden = !unit || !sections().length;
  if (add.hidden) return;
  const focused = [...add.children].indexOf(document.activeElement);
  const toggles = sections().map(([section, label]) => {
    const present = Boolean(line(section, indexOf(unit)));
    const toggle = button(label, () => correct(() => put(section, indexOf(unit), !present)));
    toggle.ariaPressed = String(present);
    return toggle;
  });
  add.replaceChildren("Quote this sentence in:", ...toggles);
  add.children[focused]?.focus();
}

export function onCorrection(listener) {
  changed = listener;
  result.addEventListener("click", ({ target }) => {
    const quote = target.closest(".quote");
    const index = Number(quote?.dataset.index);
    if (target.dataset.do === "move") offerMoves(quote, target);
    if (target.dataset.do === "remove") correct(() => put(quote.dataset.section, index, false));
    if (target.dataset.do === "pin") {
      const pinned = target.ariaPressed === "true";
      correct(() => (pinned ? set("pinned", "summary", index, false) : put("summary", index, true)));
    }
  });
  reset.addEventListener("click", () => correct(() => (corrections = none())));
  undo.addEventListener("click", () => {
    corrections = earlier.pop();
    changed();
  });
  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches("textarea, [type=search], [type=text]");
    if (event.key === "z" && (event.ctrlKey || event.metaKey) && !typing) undo.click();
  });
  document.addEventListener("unitselected", showCorrections);
}
