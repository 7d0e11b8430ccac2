import type { Payload } from 'payload'
import { idOf } from '../../domain/values/id-of.ts'
import { markdown } from '../../features/site/copy/rich-text-field.ts'
import { LABEL_PAGE, POSTS } from './words/pages.ts'

const FORTNIGHT_MS = 14 * 86_400_000

/** The page shows this artist's portrait. */
export async function addPages(payload: Payload, artistId: string): Promise<void> {
  const { photo } = await payload.findByID({ collection: 'artists', id: artistId, depth: 0 })
  const page = { title: LABEL_PAGE.title, layout: LABEL_PAGE.layout(idOf(photo)) }
  await payload.create({ collection: 'pages', data: { ...page, fictional: true }, depth: 0 })

  for (const [index, { body, ...words }] of POSTS.entries()) {
    const day = new Date(Date.now() - (index + 1) * FORTNIGHT_MS).toISOString().slice(0, 10)
    const layout = [{ blockType: 'richText' as const, body: markdown<never>(body) }]
    const data = { ...words, layout, date: `${day}T12:00:00.000Z`, fictional: true }
    await payload.create({ collection: 'posts', data, depth: 0 })
  }
}
