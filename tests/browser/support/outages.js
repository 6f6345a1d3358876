// Ways for storage to fail.

/** Of `localStorage`. Each runs in the page, and leaves `mend` there. */
export const OUTAGES = {
  full: () => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
    window.mend = () => localStorage.removeItem("filler");
  },
  blocked: () => {
    const open = Object.getOwnPropertyDescriptor(window, "localStorage");
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get, configurable: true });
    window.mend = () => Object.defineProperty(window, "localStorage", open);
  },
};

/** Runs in the page. */
export function blockDatabases() {
  IDBFactory.prototype.open = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
}

export const notice = (phone) => phone.page.getByRole("status").filter({ hasText: "Not being saved" });
