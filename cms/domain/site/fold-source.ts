import { cleanText } from '../values/text.ts'
import type { Source } from './source.ts'

export const SOURCE_TEXT_MAX = 60

/** Stands for whatever the shop does not keep by name. */
export const UNNAMED = '(other)'

/** Stands for the source of an order that has none. */
export const UNKNOWN = '(unknown)'

/** Mailing programs put their reader's address into links, and a referrer can be someone's own machine. */
const ADDRESS = /[^\s@]@[^\s@]+\.\p{L}|^\d+(\.\d+){3}$|^\[[\da-f:.]+\]$/u
const LINK = /^[a-z-]+:\/\/([^/?#:]*)/
const SUBDOMAIN = /^(www|m|l|lm)\.(?=.+\.)/

/** "Spring Sale", "spring_sale" and " SPRING-SALE " are one campaign, `spring-sale`. */
export function foldName(text: string): string {
  const lower = cleanText(text).normalize('NFKC').toLowerCase().trim()
  const plain = LINK.exec(lower)?.[1] ?? lower
  if (ADDRESS.test(plain) || plain === UNKNOWN) return UNNAMED
  const words = plain.replace(/[\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069]/g, '')
  const joined = words.replace(/[\s_+-]+/g, '-').replace(/^-/, '')
  return [...joined].slice(0, SOURCE_TEXT_MAX).join('').replace(/-$/, '')
}

function pageAt(landing: string): string {
  const path = landing.replace(/\/page\/\d+$/, '').replace(/^\/order-builder$/, '/create')
  try {
    return decodeURI(path)
  } catch {
    return path
  }
}

/** What the shop keeps of a browser's word. Folding it again changes nothing. */
export function foldSource(
  { name, campaign, landing }: Source,
  isPublic: (path: string) => boolean,
): Source {
  const page = pageAt(landing)
  return {
    name: foldName(name).replace(SUBDOMAIN, ''),
    campaign: foldName(campaign),
    landing: isPublic(page) ? page : UNNAMED,
  }
}
