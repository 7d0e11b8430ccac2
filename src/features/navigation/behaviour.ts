import { $session } from '../../client/session.ts'

/** Shows each person their own links. This is a courtesy: the server decides who may enter. */
export function followRole(): void {
  $session.subscribe(({ user }) => {
    for (const item of document.querySelectorAll<HTMLElement>('[data-audience]')) {
      item.hidden = !item.dataset.audience?.split(' ').includes(user?.role ?? 'anonymous')
    }
  })
}

/** A drop-down menu closes on Escape and on a click elsewhere. */
export function dismissMenus(): void {
  const openMenu = (): HTMLDetailsElement | null => document.querySelector('[data-menu][open]')
  document.addEventListener('click', ({ target }) => {
    const menu = openMenu()
    if (menu && !menu.contains(target as Node)) menu.open = false
  })
  document.addEventListener('keydown', ({ key }) => {
    const menu = openMenu()
    if (!menu || key !== 'Escape') return
    menu.open = false
    menu.querySelector('summary')?.focus()
  })
}
