import { linkTarget } from '../../../domain/site/link-target.ts'
import type { Invitation, Section } from '../../../domain/site/snapshot.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { CallToActionBlock, HeroBlock } from '../../../payload-types.ts'
import { renderRichText } from '../copy/render-rich-text.ts'
import type { Parts, StoredPage, StoredSection } from './read-parts.ts'

function invitation(row: HeroBlock | CallToActionBlock, { fill }: Parts): Invitation {
  return {
    heading: fill(row.heading),
    text: fill(row.text),
    buttonLabel: fill(row.buttonLabel),
    buttonLink: linkTarget(row.buttonLink ?? ''),
  }
}

/** Null for one with nothing to show. */
function publicSection(row: StoredSection, parts: Parts): Section | null {
  const { fill } = parts
  switch (row.blockType) {
    case 'hero':
      return { kind: 'hero', ...invitation(row, parts), photo: parts.photo(row.photo) }
    case 'callToAction':
      return { kind: 'callToAction', ...invitation(row, parts) }
    case 'richText': {
      const { html, text } = renderRichText(row.body, fill)
      return html ? { kind: 'richText', html, opening: text.split('\n', 1).join() } : null
    }
    case 'picture': {
      const photo = parts.photo(row.photo)
      const words = { heading: fill(row.heading), text: fill(row.text), caption: fill(row.caption) }
      return photo || words.heading || words.text ? { kind: 'picture', photo, ...words } : null
    }
    case 'video': {
      const video = parts.video(row.video)
      const words = { caption: fill(row.caption), transcript: fill(row.transcript) }
      return (
        video && { kind: 'video', url: video.url, poster: parts.photo(video.posterId), ...words }
      )
    }
    case 'samples':
    case 'artists':
    case 'reviews':
    case 'faq': {
      // An unsaved form and a program may both give one choice in place of a list.
      const chosen = [row.chosen ?? []].flat().map((each) => idOf(each))
      return { kind: row.blockType, heading: fill(row.heading), chosen }
    }
    case 'pricing':
      return { kind: 'pricing', heading: fill(row.heading) }
    default:
      return { kind: row.blockType }
  }
}

export function publicSections({ layout }: StoredPage, parts: Parts): Section[] {
  return (layout ?? []).flatMap((row) => (row.hidden ? [] : (publicSection(row, parts) ?? [])))
}
