// What the browser keeps across a reload: this tab's file, and each document's settings and corrections.
// Where storage is blocked or full, the page works on without it.
const DAY = 24 * 60 * 60 * 1000;

function inStore(use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("kurzum", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const files = transaction.objectStore("files");
      // Keys are times. A tab that was shut could not delete its own file.
      files.delete(IDBKeyRange.upperBound(Date.now() - DAY));
      const asked = use(files);
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = reject;
    };
  });
}

const tabKey = () => Number(sessionStorage.getItem("file"));

export async function keptFile() {
  try {
    return await inStore((files) => files.get(tabKey()));
  } catch {
    return undefined;
  }
}

export async function keepFile(file) {
  try {
    await inStore((files) => files.delete(tabKey()));
    sessionStorage.setItem("file", Date.now());
    if (file) await inStore((files) => files.put(file, tabKey()));
  } catch {
    // After a reload the file must be dropped again.
  }
}

export function keptState(fingerprint) {
  try {
    return JSON.parse(localStorage.getItem(`kurzum-1-${fingerprint}`));
  } catch {
    return null;
  }
}

export function keepState(fingerprint, state) {
  try {
    localStorage.setItem(`kurzum-1-${fingerprint}`, JSON.stringify(state));
    return true;
  } catch {
    return false;
  }
}
