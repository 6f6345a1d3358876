// What a screen looks like from outside: the light that it gives off, and whether it fits.

/** The screen's mean brightness and colour, each in percent of full scale. */
export async function glow(page) {
  const png = (await page.screenshot()).toString("base64");
  const [red, green, blue] = await page.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const sums = [0, 0, 0, 0];
    for (let index = 0; index < data.length; index++) sums[index % 4] += data[index];
    return sums.map((sum) => (100 * sum) / 255 / (data.length / 4));
  }, png);
  return { brightness: 0.2126 * red + 0.7152 * green + 0.0722 * blue, red, green, blue };
}

/** For brightness and each colour, the gap between the highest and the lowest of `glows`. */
export function spread(glows) {
  const gap = (values) => Math.max(...values) - Math.min(...values);
  return Object.fromEntries(
    Object.keys(glows[0]).map((key) => [key, gap(glows.map((one) => one[key]))]),
  );
}

/** Everything on the screen, or in its topmost dialog, that is too small to tap. */
export function smallTargets(page) {
  return page.evaluate(() => {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    return [...top.querySelectorAll("button, a, input, textarea, summary")]
      .filter((control) => control.checkVisibility())
      .map((control) => [control.ariaLabel ?? control.textContent, control.getBoundingClientRect()])
      .filter(([, { width, height }]) => Math.min(width, height) < 43.99)
      .map(([name, { width, height }]) => `${name} is ${width} by ${height}`);
  });
}

/** Every way in which the screen scrolls, or the elements matching `parts` stray, clip or overlap. */
export function misfits(page, parts) {
  return page.evaluate(async (parts) => {
    await document.fonts.ready;
    const faults = [];
    const overflows = (box, slack) =>
      box.scrollHeight > box.clientHeight + slack || box.scrollWidth > box.clientWidth + slack;
    for (const box of [document.documentElement, document.querySelector("main")]) {
      if (overflows(box, 1)) faults.push(`${box.localName} scrolls`);
    }
    const found = [...document.querySelectorAll(parts)].filter((part) => part.checkVisibility());
    if (found.length < 2) faults.push("nothing to measure");
    const name = (part) => `“${part.textContent || part.className}”`;
    found.forEach((part, index) => {
      const a = part.getBoundingClientRect();
      if (a.left < 0 || a.top < 0 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5) {
        faults.push(`${name(part)} is off the screen`);
      }
      // Tall glyphs overhang their line by a few pixels; a lost line is far more.
      const text = part.querySelector("bdi") ?? part;
      if (getComputedStyle(text).overflow === "hidden" && overflows(text, 4)) {
        faults.push(`${name(part)} is cut short`);
      }
      for (const other of found.slice(index + 1)) {
        const b = other.getBoundingClientRect();
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 0.5 && down > 0.5) faults.push(`${name(part)} overlaps ${name(other)}`);
      }
    });
    return faults;
  }, parts);
}

/** Every text on the screen, or in its topmost dialog, that leaves its button or is cut off. */
export function spills(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const [texts, range] = [document.createTreeWalker(top, NodeFilter.SHOW_TEXT), new Range()];
    const faults = [];
    while (texts.nextNode()) {
      const { parentElement, data } = texts.currentNode;
      if (!data.trim() || !parentElement.checkVisibility()) continue;
      range.selectNode(texts.currentNode);
      const text = range.getBoundingClientRect();
      // A font's box is taller than its letters, so up and down there is more slack.
      const slack = 0.4 * parseFloat(getComputedStyle(parentElement).fontSize);
      for (let box = parentElement; box; box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        // Words for screen readers only.
        if (overflowX === "hidden" && box.clientWidth <= 1) break;
        if (overflowX === "visible" && !box.matches("button, body")) continue;
        const edge = box.getBoundingClientRect();
        const across = Math.max(edge.left - text.left, text.right - edge.right);
        const down = overflowY === "auto" ? 0 : Math.max(edge.top - text.top, text.bottom - edge.bottom);
        if (across > 1 || down > slack) faults.push(`“${data}” leaves ${box.className || box.localName}`);
        if (overflowY === "auto") break;
      }
    }
    return faults;
  });
}
