import type { Snapshot } from './snapshot.ts'

/** Whether staff have taken this address away: the home page's pricing, or an occasion's page. */
export function leadsNowhere(href: string, snapshot: Snapshot): boolean {
  const { home, occasionPages, pages, redirects } = snapshot
  if (href === '/#pricing') return !home.sections.some(({ kind }) => kind === 'pricing')
  const [path, key] = /^\/([^/?#]+)-songs(?=$|[?#])/.exec(href.toLowerCase()) ?? []
  if (!path || path in redirects || pages.some((page) => page.path === path)) return false
  return !occasionPages.some(({ occasion }) => occasion === key)
}
