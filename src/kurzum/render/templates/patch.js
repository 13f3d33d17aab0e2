// Changes only the lines that differ. Laying out all of them again would make the slider lag.
const CONTAINERS = "section, .compared, .quotes, #topics";
const origins = new WeakMap(); // Each element's HTML as the server sent it; of a container, only its tag.

export function patch(shown, fresh) {
  const spare = Map.groupBy([...shown.children], (child) => origins.get(child));
  const wanted = [...fresh.children].map((child) => {
    const isContainer = child.matches(CONTAINERS);
    const made = isContainer ? child.cloneNode(false) : child;
    const origin = made.outerHTML;
    const element = spare.get(origin)?.shift() ?? made;
    origins.set(element, origin);
    if (isContainer) patch(element, child);
    return element;
  });
  for (const element of [...spare.values()].flat()) element.remove();
  let next = shown.firstElementChild;
  for (const element of wanted) {
    if (element === next) next = next.nextElementSibling;
    else shown.insertBefore(element, next);
  }
}
