import { foldSource } from '../../../domain/site/fold-source.ts'
import { isCounting, publicPagesOf } from '../../../domain/site/public-pages.ts'
import type { Snapshot } from '../../../domain/site/snapshot.ts'
import type { Source } from '../../../domain/site/source.ts'

export interface LiveSite {
  counting: boolean
  hasPrivacyPage: boolean
  /** The name of each public page, by its path. */
  pages: Map<string, string>
  /** The name of each occasion, by its key. */
  occasions: Map<string, string>
}

let site: LiveSite = {
  counting: false,
  hasPrivacyPage: true,
  pages: new Map(),
  occasions: new Map(),
}

export function liveSiteOf(snapshot: Snapshot): LiveSite {
  return {
    counting: isCounting(snapshot),
    hasPrivacyPage: isCounting({ ...snapshot, countVisits: true }),
    pages: new Map(publicPagesOf(snapshot).map(({ path, name }) => [path, name])),
    occasions: new Map(snapshot.options.occasions.map(({ key, name }) => [key, name])),
  }
}

/**
 * Counting goes by the site that this process serves. So it needs no query, and it starts and stops
 * at the very moment when the privacy page says so.
 */
export function followSite(served: LiveSite): void {
  site = served
}

export function liveSite(): LiveSite {
  return site
}

/** What may be kept of a request's source: nothing while counting is off, or under Global Privacy Control. */
export function sourceToKeep(headers: Headers, sent: Source | undefined): Source | undefined {
  if (!sent || !site.counting || headers.get('sec-gpc') === '1') return undefined
  return foldSource(sent, (path) => site.pages.has(path))
}
