/** The page holds the markup of every state. A slot is a place in it that a gift fills. */
export function slot<Kind extends HTMLElement = HTMLElement>(name: string): Kind {
  return document.querySelector(`[data-slot="${name}"]`) as Kind
}

/** As text, never as markup. A slot with nothing to say is hidden. */
export function fill(texts: Record<string, string | null | undefined>): void {
  for (const [name, text] of Object.entries(texts)) {
    Object.assign(slot(name), { textContent: text, hidden: !text })
  }
}

export function showOnly(parts: Record<string, unknown>): void {
  for (const [name, isShown] of Object.entries(parts)) slot(name).hidden = !isShown
}

export function showState(state: string): void {
  document.body.dataset.state = state
  for (const part of document.querySelectorAll<HTMLElement>('[data-when]')) {
    part.hidden = !part.dataset.when?.split(' ').includes(state)
  }
}
