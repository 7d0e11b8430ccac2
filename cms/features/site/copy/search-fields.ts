import type { GroupField } from 'payload'
import { copyLine, copyParagraph } from './copy-fields.ts'

/**
 * What search engines and link previews show. Payload's SEO plugin has the same fields, but marks
 * an empty one in red as missing, and here empty is the usual choice.
 */
export function searchFields({ withDescription = true } = {}): GroupField {
  const description = copyParagraph({
    name: 'description',
    label: 'Text in search results',
    max: 200,
    optional: true,
    help: 'Left empty, it is the page’s opening words.',
  })
  return {
    name: 'meta',
    label: 'Search and sharing',
    type: 'group',
    fields: [
      copyLine({
        name: 'title',
        label: 'Name in search results',
        max: 100,
        optional: true,
        help: 'Also on the browser’s tab and in shared links. Left empty, the page’s own is used.',
      }),
      ...(withDescription ? [description] : []),
      {
        name: 'image',
        label: 'Picture in shared links',
        type: 'upload',
        relationTo: 'photos',
        admin: { description: 'A wide one works best. Left empty, the site chooses one.' },
      },
    ],
  }
}
