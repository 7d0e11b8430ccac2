/** The state of a history entry that a dialog was opened over. It wraps the page's own. */
interface Covered {
  underDialog: true
  state: unknown
}

/** Gives the current entry its own state back, and says whether a dialog had covered it. */
function uncover(): boolean {
  const entry = history.state as Covered | null
  if (entry?.underDialog) history.replaceState(entry.state, '')
  return Boolean(entry?.underDialog)
}

/**
 * Every dialog that opens adds an entry to the history, so that Back closes it. One that is closed
 * in another way leaves its entry, which Back then passes over. Removing the entry at once would
 * take a navigation, and that could cancel the one that a link in the dialog has just begun.
 */
export function letBackCloseDialogs(): void {
  let opened: HTMLDialogElement[] = []
  const stillOpen = (): HTMLDialogElement[] =>
    opened.filter((each) => each.isConnected && each.open)

  new MutationObserver((changes) => {
    opened = stillOpen()
    for (const { target } of changes) {
      if (!(target instanceof HTMLDialogElement) || !target.open || opened.includes(target))
        continue
      opened.push(target)
      const state: unknown = history.state
      history.replaceState({ underDialog: true, state } satisfies Covered, '')
      history.pushState(state, '')
    }
  }).observe(document.body, { subtree: true, attributeFilter: ['open'] })

  uncover()
  addEventListener(
    'popstate',
    (event) => {
      if (!uncover()) return
      event.stopImmediatePropagation()
      const top = stillOpen().pop()
      if (top) top.close()
      else history.back()
    },
    { capture: true },
  )
}
