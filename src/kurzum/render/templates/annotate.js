// Marks sentences, and saves each mark at once. What could not be saved is taken back on the page.
import { followKeys, indexOf, unitAt } from "./cursor.js";
import { clearError, request, showError } from "./requests.js";

const $ = (id) => document.getElementById(id);
const units = document.querySelectorAll(".unit");
const saved = new Set($("sheet").dataset.marked.split(" ").filter(Boolean).map(Number));
let queue = Promise.resolve();
let waiting = 0;

function showTally() {
  const marks = document.querySelectorAll('.unit[aria-checked="true"]').length;
  const share = ((100 * marks) / units.length).toFixed(1);
  const excess = marks - $("progress").max;
  const rest = excess > 0 ? `${excess} over` : excess < 0 ? `${-excess} to go` : "reached";
  $("share").textContent =
    `${marks} of ${units.length} marked (${share}%) · target ${$("share").dataset.target}%, ${rest}`;
  $("progress").value = marks;
  const done = $("done").ariaPressed === "true";
  $("done").textContent = done ? "✓ Done" : $("done").dataset.next ? "Done, next document" : "Done";
  $("done").classList.toggle("primary", !done);
}

// In order, so that a mark and its removal cannot overtake each other. Resolves to whether it was saved.
function save(change) {
  waiting += 1;
  $("saved").textContent = "Saving…";
  queue = queue.then(async () => {
    const answer = await request("/page/change", { sheet: $("sheet").dataset.sheet, ...change }).catch(showError);
    if (answer) clearError();
    if (--waiting === 0) $("saved").textContent = answer ? $("saved").dataset.saved : "Not saved";
    return Boolean(answer);
  });
  return queue;
}

function moveTo(unit) {
  const old = document.querySelector(".unit.current");
  old?.classList.remove("current");
  (old ?? units[0]).tabIndex = -1;
  unit.classList.add("current");
  unit.tabIndex = 0;
  unit.focus({ preventScroll: true });
}

async function toggle(unit) {
  const [index, on] = [indexOf(unit), unit.ariaChecked !== "true"];
  moveTo(unit);
  unit.ariaChecked = String(on);
  showTally();
  if (await save({ index, on })) return saved[on ? "add" : "delete"](index);
  unit.ariaChecked = String(saved.has(index));
  showTally();
}

async function go(number) {
  await queue;
  location.assign(`/documents/${number}`);
}

$("sheet").addEventListener("click", ({ target }) => {
  if (target.matches(".unit") && getSelection().isCollapsed) toggle(target);
});
document.addEventListener("keydown", (event) => {
  if (![" ", "Enter"].includes(event.key) || !event.target.matches(".unit")) return;
  event.preventDefault();
  if (!event.repeat) toggle(event.target);
});
followKeys(document.body, (unit) => {
  moveTo(unit);
  unit.scrollIntoView({ block: "nearest" });
});
$("done").addEventListener("click", async () => {
  const on = $("done").ariaPressed !== "true";
  if (!(await save({ on }))) return;
  $("done").ariaPressed = String(on);
  showTally();
  if (on && $("done").dataset.next) go($("done").dataset.next);
  else if (on) $("saved").textContent += ". All done: you can close this page.";
});
$("documents")?.addEventListener("change", ({ target }) => go(target.value));
addEventListener("beforeunload", (event) => waiting && event.preventDefault());

for (const unit of units) Object.assign(unit, { role: "checkbox", ariaChecked: String(saved.has(indexOf(unit))) });
// Work resumes at the last mark.
const last = unitAt(Math.max(0, ...saved));
moveTo(last);
if (saved.size) last.scrollIntoView({ block: "center" });
showTally();
