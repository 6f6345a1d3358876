// Faults of fit that `unreadable` does not look for. Each function runs in the page.

/** Each word of an alphabet with spaces that begins on one line and ends on the next. */
export function brokenWords() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const [walker, range, faults] = [document.createTreeWalker(top, NodeFilter.SHOW_TEXT), new Range(), []];
  const isUnseen = (box) => box && (getComputedStyle(box).clipPath === "inset(50%)" || isUnseen(box.parentElement));
  for (let text; (text = walker.nextNode()); ) {
    range.selectNode(text);
    // An address or a report may break anywhere.
    if (range.getClientRects().length < 2 || text.parentElement.closest("a[href^=http], pre") || isUnseen(text.parentElement)) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].filter(({ width }) => width).map(({ top }) => Math.round(top)));
      if (lines.size > 1) faults.push(`“${word}” is broken in ${text.parentElement.closest("[class]").className}`);
    }
  }
  return faults;
}

/** Each main button, or mark on a seat, that is not wholly in sight without scrolling. */
export function outOfSight() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const parts = dialog
    ? dialog.querySelectorAll(":is(.actions, .more-verdict) > .button")
    : document.querySelectorAll("main :is(.actions > .button, .night-actions > .primary, .hold-pad, .evils > .move, .seat > .badge)");
  const isHidden = (part) => {
    const { left, top, width, height } = part.getBoundingClientRect();
    const spots = [[0.5, 0.1], [0.5, 0.9], [0.1, 0.5], [0.9, 0.5]];
    return spots.some(([x, y]) => !part.contains(document.elementFromPoint(left + x * width, top + y * height)));
  };
  const isDue = (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest("[inert]");
  return [...parts].filter(isDue).filter(isHidden).map((part) => `“${part.textContent || part.className}” is out of sight`);
}
