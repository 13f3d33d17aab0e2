// The Export menu: to the clipboard or to a file.
import { showError } from "./requests.js";

const menu = document.getElementById("export");
const said = document.getElementById("said");

async function download(response) {
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function copy(format, exported) {
  if (!navigator.clipboard) throw new Error("The browser allows copying only on localhost. Download instead.");
  // Word and mail programs take formatted text as HTML.
  const formats = format === "docx" ? { "text/html": "rich", "text/plain": "md" } : { "text/plain": format };
  const content = async (type) => new Blob([await (await exported(formats[type])).text()], { type });
  // Safari wants the call within the click, so the content goes in as promises.
  const item = new ClipboardItem(Object.fromEntries(Object.keys(formats).map((type) => [type, content(type)])));
  await navigator.clipboard.write([item]).catch(() => {
    throw new Error("Copying failed. Allow the clipboard for this page, or download instead.");
  });
  said.textContent = "Copied";
  setTimeout(() => (said.textContent = ""), 2000);
}

function close() {
  menu.open = false;
  menu.firstElementChild.focus();
}

export function onExport(exported) {
  menu.addEventListener("click", ({ target }) => {
    if (target.dataset.copy) copy(target.dataset.copy, exported).catch(showError);
    else if (target.dataset.download) exported(target.dataset.download).then(download).catch(showError);
    else return;
    close();
  });
  menu.addEventListener("keydown", (event) => event.key === "Escape" && close());
  document.addEventListener("click", (event) => (menu.open &&= menu.contains(event.target)));
}
