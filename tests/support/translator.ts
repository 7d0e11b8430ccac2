/**
 * Runs in a page, and does what Chrome's translator does: it joins neighbouring text nodes, swaps each
 * for `<font>` elements a moment later, and goes on as the page changes. The words stay as they are.
 */
export function translatePage() {
  function swap() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    const texts: Text[] = []
    while (walker.nextNode()) texts.push(walker.currentNode as Text)
    for (const text of texts) {
      const parent = text.parentElement!
      if (!text.data.trim() || parent.closest('font, script, style, textarea, option, svg'))
        continue
      const font = document.createElement('font')
      font.appendChild(document.createElement('font')).textContent = text.data
      parent.insertBefore(font, text)
      parent.removeChild(text)
    }
  }
  function translate() {
    document.body.normalize()
    requestAnimationFrame(swap)
  }
  const changes = { childList: true, characterData: true, subtree: true }
  new MutationObserver(translate).observe(document.body, changes)
  document.body.normalize()
  swap()
}
