// Ties a result to its source: a click on a line or on the timeline shows the place.
const back = document.getElementById("back");
let origin = null;

const target = (link) => document.getElementById(link.getAttribute("href").slice(1));

export function select(unit, block = "center") {
  for (const old of document.querySelectorAll(".current")) old.classList.remove("current");
  unit.classList.add("current");
  for (const link of document.querySelectorAll(`.quote > a[href="#${unit.id}"]`)) {
    link.parentElement.classList.add("current");
  }
  const here = unit.closest(".source").querySelector(".here");
  if (here) {
    here.hidden = false;
    here.style.left = `${unit.dataset.at / 10}%`;
  }
  if (block) unit.scrollIntoView({ block });
  document.dispatchEvent(new CustomEvent("unitselected", { detail: unit }));
}

export function showPicks() {
  const picks = new Set(Array.from(document.querySelectorAll(".quotes:not(.rival) > .quote > a"), target));
  for (const unit of [...document.querySelectorAll(".unit.picked"), ...picks]) {
    unit.classList.toggle("picked", picks.has(unit));
  }
  for (const path of document.querySelectorAll(".quoted path")) {
    const picked = path.closest(".source").querySelectorAll(".unit.picked");
    path.setAttribute("d", Array.from(picked, (unit) => `M${unit.dataset.at} 1h.01`).join(""));
  }
}

function nearest(lanes, x) {
  const box = lanes.getBoundingClientRect();
  const distance = (unit) => Math.abs(unit.dataset.at - (1000 * (x - box.left)) / box.width);
  const units = [...lanes.closest(".source").querySelectorAll(".unit")];
  return units.reduce((best, unit) => (distance(unit) < distance(best) ? unit : best));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#u"]');
  const lanes = event.target.closest(".lanes");
  const unit = event.target.closest(".unit");
  if (link) {
    event.preventDefault();
    select(target(link));
    origin = link;
  } else if (lanes) select(nearest(lanes, event.clientX));
  else if (unit) select(unit, null);
});

// On a phone the source lies below the result, so the way back needs a button.
const wayBack = () => (origin?.isConnected ? origin : document.getElementById("result"));
addEventListener("scroll", () => {
  const reading = document.getElementById("sources").getBoundingClientRect().top < innerHeight / 2;
  back.hidden = !reading || wayBack().getBoundingClientRect().top > 0;
});
back.addEventListener("click", () => {
  wayBack().scrollIntoView({ block: wayBack() === origin ? "center" : "start" });
  wayBack().focus({ preventScroll: true });
});

showPicks();
