import type { Selection } from './addresses.ts'

/** A filter is a `<select>` or a group of buttons, marked with `data-filter`. */
function controlsIn(list: Element): HTMLElement[] {
  return [...list.querySelectorAll<HTMLElement>('[data-filter]')]
}

function choicesOf(control: HTMLElement): (HTMLOptionElement | HTMLButtonElement)[] {
  return [...control.querySelectorAll<HTMLOptionElement | HTMLButtonElement>('option, button')]
}

/** The selection that a query asks for. A value that no control lists filters nothing. */
export function readSelection(list: Element, query: URLSearchParams): Selection {
  return controlsIn(list).map((control) => {
    const name = control.dataset.filter ?? ''
    const asked = query.get(name)?.trim().toLowerCase()
    return [name, choicesOf(control).find(({ value }) => value === asked)?.value ?? '']
  })
}

export function showSelection(list: Element, selection: Selection): void {
  const chosen = new Map(selection)
  for (const control of controlsIn(list)) {
    for (const choice of choicesOf(control)) {
      const isChosen = choice.value === chosen.get(control.dataset.filter ?? '')
      if (choice instanceof HTMLOptionElement) choice.selected = isChosen
      else choice.ariaPressed = String(isChosen)
    }
  }
}
