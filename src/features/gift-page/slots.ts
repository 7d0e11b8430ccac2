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

function showPartsFor(attribute: string, value: string): void {
  for (const part of document.querySelectorAll<HTMLElement>(`[${attribute}]`)) {
    part.hidden = !part.getAttribute(attribute)?.split(' ').includes(value)
  }
}

export function showState(state: string): void {
  document.body.dataset.state = state
  showPartsFor('data-when', state)
}

/** How far the recipient has come. A gift without its song is `waiting`. */
export type Act = 'waiting' | 'wrapped' | 'message' | 'song' | 'ended'

export function showAct(act: Act): void {
  document.body.dataset.act = act
  showPartsFor('data-during', act)
}

export function currentAct(): Act {
  return document.body.dataset.act as Act
}

/** Hands the focus to the one button that matters in this act. */
export function focusMainControl(): void {
  const controls = slot('stage').querySelectorAll<HTMLElement>('[data-main], .player-toggle')
  ;[...controls].find((control) => control.offsetParent)?.focus({ preventScroll: true })
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties)
}
