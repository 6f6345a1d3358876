// What a screen is like with a screen reader, a keyboard or large text.

import { readFileSync } from "node:fs";

const AXE_SOURCE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

// The page's clock is stopped, so axe gets a timer of its own.
const AXE = `(function (setTimeout) { ${AXE_SOURCE}\n}).call(window, (run, delay) => delay || scheduler.postTask(run))`;

/** Everything that axe finds. */
export async function violations(phone) {
  const { page } = phone;
  if (!(await page.evaluate(() => "axe" in window))) {
    // Sent this way, it is compiled once for all of a test's pages.
    await (await phone.devtools()).send("Runtime.evaluate", { expression: AXE });
  }
  return page.evaluate(async (runOnly) => {
    // axe cannot judge contrast on a gradient, so the page gets its gradient's brightest colour.
    document.body.style.background = "#1a2450";
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"], preload: false, iframes: false });
    document.body.style.background = "";
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  }, TAGS);
}

/** @param {number} percent */
export function setTextSize(page, percent) {
  return page.evaluate((size) => (document.documentElement.style.fontSize = size), `${percent}%`);
}

/**
 * Runs in the page. Gives each text that is small, is cut, overlaps, or cannot be scrolled to.
 * The defaults, in pixels, are for text at twice the size. Text in `shortened` may lose its end.
 */
export function unreadable({ smallest = 20, leastScroller = 200, shortened = ":not(*)" } = {}) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const [faults, lines] = [new Set(), []];
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, owner] = [walker.currentNode, walker.currentNode.parentElement];
    if (!text.data.trim() || !owner.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true })) continue;
    const parents = [];
    for (let box = owner; box !== top.parentElement; box = box.parentElement) {
      parents.push({ box, style: getComputedStyle(box) });
    }
    const size = parseFloat(parents[0].style.fontSize);
    if (!size || parents.some(({ style }) => style.clipPath === "inset(50%)")) continue;
    const name = `“${text.data.slice(0, 30)}” (${owner.closest("[class]").className})`;
    if (size < smallest && !owner.closest("[aria-hidden]")) faults.add(`${name} is ${size} px`);
    if (owner.closest(shortened)) continue;
    const range = new Range();
    range.selectNode(text);
    for (const rect of range.getClientRects()) {
      // A line's box is taller than its letters.
      const isUpright = parents[0].style.writingMode === "horizontal-tb";
      const [across, down] = isUpright ? [1, rect.height / 4] : [rect.width / 4, 1];
      let [left, right, high, low] = [rect.left + across, rect.right - across, rect.top + down, rect.bottom - down];
      let scroller = null;
      // What is fixed to the screen is not cut by the boxes around it.
      const fixed = parents.findIndex(({ style }) => style.position === "fixed");
      for (const { box, style } of parents.filter(({ box }, index) => fixed < 0 || index <= fixed || box === top)) {
        const edge = box.getBoundingClientRect();
        // What lies over other text on a ground of its own is compared only with itself.
        if (!scroller && (style.position === "sticky" || box.matches(".tray"))) lines.push({ name, text, scroller: (scroller = box), left, right, high, low });
        const holds = style.overflow !== "visible" || box === top || box.matches("button:not(.site)");
        if (!holds || style.display === "contents") continue;
        const scrolls = style.overflowY === "auto" && box.scrollHeight > box.clientHeight;
        const [start, end] = scrolls
          ? [edge.top - box.scrollTop, edge.top - box.scrollTop + box.scrollHeight]
          : [edge.top, edge.bottom];
        if (high < start || low > end || left < edge.left || right > edge.right) {
          faults.add(`${name} is cut by ${box.className || box.localName}`);
        }
        if (scrolls && edge.height < leastScroller) faults.add(`${box.className} scrolls in ${edge.height} px`);
        if (scrolls) {
          if (!scroller) lines.push({ name, text, scroller: (scroller = box), left, right, high, low });
          [left, right, high, low] = [edge.left + 1, edge.right - 1, edge.top + 1, edge.bottom - 1];
        }
      }
      if (!scroller) lines.push({ name, text, scroller, left, right, high, low });
    }
  }
  if (!lines.length) faults.add("nothing to measure");
  lines.forEach((a, index) => {
    for (const b of lines.slice(index + 1)) {
      const meet = a.left < b.right && b.left < a.right && a.high < b.low && b.high < a.low;
      if (meet && a.text !== b.text && a.scroller === b.scroller) {
        faults.add(`${a.name} overlaps ${b.name}`);
      }
    }
  });
  return [...faults];
}

/** Runs in the page. Says what is wrong with where the focus is, if anything. */
export function focusFault() {
  const focused = document.activeElement;
  if (focused.matches("body, :disabled")) return `focus is lost at “${document.querySelector("h1")?.textContent}”`;
  // These stand for the whole screen.
  if (focused.matches("h1.unseen, .earphones")) return null;
  const shown = focused.matches("input.unseen") ? focused.parentElement : focused;
  const box = shown.getBoundingClientRect();
  const [high, low] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
  const isSeen = [0.1, 0.5, 0.9].some((part) =>
    shown.contains(document.elementFromPoint(box.x + box.width / 2, high + (low - high) * part)),
  );
  if (!isSeen) return `focus is hidden on “${shown.textContent || shown.className}”`;
  const isMarked = shown.matches("h1") || getComputedStyle(shown).outlineStyle !== "none";
  return isMarked ? null : `focus is not marked on “${shown.textContent}”`;
}

/**
 * Keeps what a screen reader says by itself: what takes the focus, with its description and its
 * dialog's, and what changes in a live region. Gives a function that takes all said so far.
 */
export async function overhear(page) {
  await page.addInitScript(() => {
    const LIVE = ":is([aria-live], [role=status], [role=alert]):not(#splash *)";
    const say = (part) => part && window.spoken.push(part.ariaLabel ?? part.textContent);
    const sayNamed = (part, attribute) =>
      part?.getAttribute(attribute)?.split(" ").forEach((id) => say(document.getElementById(id)));
    window.spoken = [];
    addEventListener("focusin", ({ target, relatedTarget }) => {
      const dialog = target.closest("dialog");
      const isEntering = !dialog?.contains(relatedTarget);
      sayNamed(target.closest("[role=group]"), "aria-labelledby");
      say(target);
      for (const part of [target, isEntering ? dialog : null]) sayNamed(part, "aria-describedby");
    });
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        say((target.closest ? target : target.parentElement)?.closest(LIVE));
        // A new region is silent to most screen readers, unless it is an alert.
        for (const added of addedNodes) {
          if (added.matches?.("[role=alert]")) say(added);
          added.querySelectorAll?.("[role=alert]").forEach(say);
        }
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return async () => {
    await page.clock.runFor(20);
    const lines = await page.evaluate(() => window.spoken.splice(0));
    return lines.filter(Boolean).join(" ").replace(/[\u2068\u2069]/g, "").trim();
  };
}
