// The ways in: a dropped or chosen file, pasted text, an example.
import { request, showError } from "./requests.js";

const input = document.getElementById("file");
const pasted = document.getElementById("pasted");
const useText = document.getElementById("use-text");

export function onIntake(open) {
  async function take(file, ...others) {
    if (!file) return;
    if (others.length) return showError(new Error("The page takes one file at a time. Drop just one."));
    if (file.size > input.dataset.limit) return showError(new Error(input.dataset.tooLarge));
    // A copy, which stays as it is when the file on disk changes or goes.
    const bytes = await file.arrayBuffer().catch(() => null);
    // The choices on the start page do not apply to a file that is dropped on an open document.
    const chosen = (id) => (document.getElementById("start").hidden ? "" : document.getElementById(id).value.trim());
    if (bytes) open({ file: new File([bytes], file.name), language: chosen("language"), format: chosen("format") });
    else showError(new Error(`${file.name} cannot be read. If it is a folder, choose a file in it.`));
  }

  document.getElementById("choose").addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    await take(...input.files);
    input.value = "";
  });

  pasted.addEventListener("input", () => (useText.disabled = !pasted.value.trim()));
  useText.addEventListener("click", () => take(new File([pasted.value], "Pasted text")));
  pasted.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) useText.click();
  });

  for (const button of document.querySelectorAll("[data-example]")) {
    const name = button.dataset.example;
    button.addEventListener("click", () =>
      request(`/page/examples/${name}`)
        .then(async (response) => take(new File([await response.blob()], name)))
        .catch(showError),
    );
  }

  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") take(...event.dataTransfer.files);
    });
  }
}
