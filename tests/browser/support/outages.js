// Ways for storage to fail.

/** Of `localStorage`. Each runs in the page, and leaves `mend` there. */
export const OUTAGES = {
  full: () => {
    const fits = (key, size) => {
      try {
        localStorage.setItem(key, "x".repeat(size));
        return true;
      } catch {
        return false;
      }
    };
    // Blocks of halving sizes take most of the room, and then one more grows into the rest.
    const blocks = Array.from({ length: 13 }, (_, index) => 2 ** (22 - index));
    for (const size of blocks) fits(`filler-${size}`, size);
    for (let [size, step] = [0, 2048]; step >= 1; step /= 2) if (fits("filler-rest", size + step)) size += step;
    window.mend = () => [...blocks, "rest"].forEach((name) => localStorage.removeItem(`filler-${name}`));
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
