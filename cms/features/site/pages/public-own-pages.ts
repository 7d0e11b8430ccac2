import { type PageKind, pathOf } from '../../../domain/site/page-paths.ts'
import type { OwnPage, PublicPost, Section } from '../../../domain/site/snapshot.ts'
import { countCharacters } from '../../../domain/values/text.ts'
import type { Page, Post } from '../../../payload-types.ts'
import { publicSections } from '../blocks/public-sections.ts'
import type { Parts } from '../blocks/read-parts.ts'

const SUMMARY_LENGTH = 200

function firstWords(sections: Section[]): string {
  const texts = sections.map((section) => {
    if (section.kind === 'richText') return section.opening
    return 'text' in section ? section.text : ''
  })
  const whole = texts.find(Boolean) ?? ''
  if (countCharacters(whole) <= SUMMARY_LENGTH) return whole
  const start = [...whole].slice(0, SUMMARY_LENGTH).join('')
  return `${start.replace(/[\s,;:.]+\S{0,30}$/, '')}…`
}

export function publicOwnPage(kind: PageKind, page: Page | Post, parts: Parts): OwnPage {
  const sections = publicSections(page, parts)
  const intro = parts.fill(page.intro)
  const photos = sections.map((section) => ('photo' in section ? section.photo : null))
  return {
    slug: String(page.slug),
    path: pathOf(kind, page.slug),
    title: parts.fill(page.title),
    intro,
    summary: intro || firstWords(sections),
    photo: photos.find(Boolean) ?? null,
    sections,
  }
}

export function publicPost(post: Post, parts: Parts): PublicPost {
  const page = publicOwnPage('posts', post, parts)
  const cover = parts.photo(post.cover)
  // Only a draft in a preview has no date yet.
  return { ...page, cover, photo: cover ?? page.photo, date: post.date || post.updatedAt }
}
