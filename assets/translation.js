// A browser that translates the page swaps each text node for a <font> element, and the app would go
// on changing the node that has gone. So the node is put back beside its translation, empty. When the
// app changes or removes it, the translation is removed too, and the browser translates afresh.

(function () {
  /** @type {WeakMap<Node, Element>} */
  const translations = new WeakMap();
  /** @type {WeakMap<Node, {node: Text, words: string}>} */
  const originals = new WeakMap();

  /** @type {(node: Node | null) => node is Element} */
  const isNewTranslation = (node) => node?.nodeName === "FONT" && node.isConnected && !originals.has(node);

  /** @param {Node} node Has been changed or removed by the app. */
  function dropTranslation(node) {
    const translation = translations.get(node);
    translations.delete(node);
    if (translation) originals.delete(translation);
    translation?.remove();
  }

  /** @param {MutationRecord} change */
  function follow({ type, target, addedNodes, removedNodes, previousSibling, nextSibling }) {
    if (type === "characterData") dropTranslation(target);
    for (const node of removedNodes) {
      const original = originals.get(node);
      const translation = [...addedNodes, previousSibling, nextSibling].find(isNewTranslation);
      if (original) {
        // The browser has gone back to the page's own words, or on to another language.
        translations.delete(original.node);
        original.node.data = original.words;
        for (const added of addedNodes) if (added !== original.node) target.removeChild(added);
      } else if (translations.has(node)) {
        dropTranslation(node);
      } else if (node instanceof Text && translation) {
        translations.set(node, translation);
        originals.set(translation, { node, words: node.data });
        node.data = "";
        translation.before(node);
      }
    }
  }

  const observer = new MutationObserver((changes) => {
    changes.forEach(follow);
    // These are the changes just made here.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
})();
