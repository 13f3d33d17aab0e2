// Arrow keys, or J and K, move from sentence to sentence.
const STEPS = { ArrowDown: 1, ArrowRight: 1, j: 1, ArrowUp: -1, ArrowLeft: -1, k: -1 };

export const indexOf = (unit) => Number(unit.id.split("-")[1]);
export const unitAt = (index) => document.getElementById(`u0-${index}`);

export function followKeys(area, moveTo) {
  area.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
    event.preventDefault();
    const current = area.querySelector(".unit.current");
    const next = unitAt(current ? indexOf(current) + step : 0);
    if (next) moveTo(next);
  });
}
