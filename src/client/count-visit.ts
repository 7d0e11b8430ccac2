import type { Source } from '../../cms/domain/site/source.ts'
import { readStored, writeStored } from './storage.ts'

const KEY = 'visit'
const HALF_AN_HOUR_MS = 1_800_000
const DAY_MS = 86_400_000

/** It stays in the browser, for all its tabs, and holds nothing that tells one visitor from another. */
export interface Visit {
  source: Source
  /** How many of the builder's steps are counted. */
  steps: number
}

let hasArrived = false

function storedVisit(): (Visit & { at: number }) | null {
  try {
    return JSON.parse(`${readStored(KEY)}`) as Visit & { at: number }
  } catch {
    return null
  }
}

export function keepVisit(visit: Visit): boolean {
  return writeStored(KEY, JSON.stringify({ ...visit, at: Date.now() }))
}

/** Without the login's cookie. Nothing waits for it, and nothing shows if it fails. */
export function sendCount(count: object): void {
  const body = JSON.stringify(count)
  fetch('/api/count', { method: 'POST', body, keepalive: true, credentials: 'omit' }).catch(
    () => null,
  )
}

/** Goes on with the stored visit, or begins and counts a new one. */
function arrive(): void {
  const query = new URLSearchParams(location.search)
  const [marked = '', campaign = ''] = ['source', 'campaign'].map((name) =>
    query.get(`utm_${name}`)?.slice(0, 100),
  )
  const host = document.referrer.split('/')[2] ?? ''
  const isInside = host === location.host
  const name = marked || (isInside ? '' : host.replace(/:\d+$/, ''))
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const isAgain = /reload|back/.test(`${load?.type}`)

  const last = storedVisit()
  const isNewLink =
    (marked || campaign) &&
    !isAgain &&
    (campaign !== last?.source.campaign || (marked && marked !== last.source.name))
  const patience = isAgain || isInside ? DAY_MS : HALF_AN_HOUR_MS
  if (last && !isNewLink && Date.now() - last.at < patience) return void keepVisit(last)
  const source = { name, campaign, landing: location.pathname }
  // A browser that keeps nothing would be counted anew on every page.
  if (keepVisit({ source, steps: 0 })) sendCount({ source })
}

/** Null where nothing is counted. The first call on a page counts the visit, if it is a new one. */
export function currentVisit(): Visit | null {
  const { counted } = document.documentElement.dataset
  if (
    counted === undefined ||
    !location.search.includes(counted) ||
    (navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl ||
    (document as { prerendering?: boolean }).prerendering
  )
    return null
  if (!hasArrived) arrive()
  hasArrived = true
  return storedVisit()
}

export function countVisit(): void {
  currentVisit()
  document.addEventListener('prerenderingchange', currentVisit)
}
