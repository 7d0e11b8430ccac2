import { fragmentName, isFiltered, listAddress, selectionKey, type Selection } from './addresses.ts'
import { readSelection, showSelection } from './filter-controls.ts'

const currentAddress = (): string => location.pathname + location.search

/** Shows whatever the address asks for, by swapping in HTML that was built ahead of time. */
export class FilteredList extends HTMLElement {
  #list = this.dataset.list ?? ''
  #pageCounts = JSON.parse(this.dataset.pages ?? '{}') as Record<string, number>
  #shown = currentAddress()

  connectedCallback(): void {
    this.addEventListener('change', ({ target }) => {
      if (target instanceof HTMLSelectElement) this.#choose(target)
    })
    this.addEventListener('click', (event) => this.#click(event))
    window.addEventListener('popstate', () => {
      if (currentAddress() === this.#shown) return
      if (location.pathname === `/${this.#list}`) void this.#show()
      else location.reload()
    })
    if (isFiltered(this.#selection())) void this.#show()
    else this.#reveal('results')
  }

  #part(name: string): HTMLElement {
    return this.querySelector(`[data-${name}]`) as HTMLElement
  }

  #selection(query = new URLSearchParams(location.search)): Selection {
    return readSelection(this, query)
  }

  #click(event: MouseEvent): void {
    const target = event.target as Element
    const pageLink = target.closest<HTMLAnchorElement>('nav a')
    if (target.matches('[data-filter] button')) this.#choose(target as HTMLButtonElement)
    else if (target.matches('[data-retry]')) location.reload()
    else if (target.matches('[data-clear]')) {
      this.#go(`/${this.#list}`)
      if (target.closest('[data-empty]')) this.querySelector<HTMLElement>('select, button')?.focus()
    } else if (pageLink?.search && !event.metaKey && !event.ctrlKey && !event.shiftKey) {
      event.preventDefault()
      this.#go(pageLink.pathname + pageLink.search)
      this.#part('results').focus({ preventScroll: true })
      this.scrollIntoView()
    }
  }

  #choose(choice: HTMLSelectElement | HTMLButtonElement): void {
    const query = new URLSearchParams(location.search)
    query.set(choice.closest<HTMLElement>('[data-filter]')?.dataset.filter ?? '', choice.value)
    this.#go(listAddress(this.#list, this.#selection(query), 1))
  }

  #go(address: string): void {
    if (address === this.#shown) return
    history.pushState(null, '', address)
    void this.#show()
  }

  async #show(): Promise<void> {
    const address = (this.#shown = currentAddress())
    const selection = this.#selection()
    showSelection(this, selection)
    const pageCount = this.#pageCounts[selectionKey(selection)]
    if (!pageCount) return this.#reveal('empty')

    const asked =
      isFiltered(selection) && parseInt(new URLSearchParams(location.search).get('page') ?? '')
    const page = Math.min(Math.max(asked || 1, 1), pageCount)
    this.#part('results').ariaBusy = 'true'
    this.#part('status').textContent = `Loading ${this.#list}...`
    const html = await fetch(`/lists/${this.#list}/${fragmentName(selection, page)}`)
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null)
    // The visitor has chosen again meanwhile.
    if (address !== this.#shown) return
    if (html) this.#part('results').innerHTML = html
    this.#reveal(html ? 'results' : 'failed')
  }

  #reveal(state: 'results' | 'empty' | 'failed'): void {
    for (const name of ['results', 'empty', 'failed']) this.#part(name).hidden = name !== state
    const results = this.#part('results')
    results.ariaBusy = null
    // Also stops a song whose card is no longer shown.
    if (state !== 'results') results.replaceChildren()
    const count = results.querySelector('ul')?.dataset.count ?? `0 ${this.#list}`
    this.#part('status').textContent = state === 'failed' ? '' : count
  }
}
