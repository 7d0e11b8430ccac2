import { must } from '../support/client.ts'
import { editor } from '../support/people.ts'

const PARAGRAPH = `${'She taught me to swim in the lake behind the house, one cold June. '.repeat(5)}
It is **the small things** that make [a song](/create), from {{lowest price}}.\n\n`
const text = (paragraphs: number) => ({
  blockType: 'richText',
  body: `## A heading\n\n${PARAGRAPH.repeat(paragraphs)}1. One point\n2. Another`,
})

/** All but the first of each kind, which stands for them. */
export const isRepeatedPage = (path: string) => /\/seeded-(?![01]$)\d+$/.test(path)

/** Pages of seven sections and posts of 650 words, in turn. Through the API, so each has its version. */
export async function seedPages(count: number) {
  const staff = await editor()
  const { docs: photos } = await must(staff.get('/api/photos?limit=100&depth=0'))
  for (let n = 0; n < count; n++) {
    const photo = photos[n % photos.length].id
    const words = { title: `Seeded ${n}`, intro: 'A few words of introduction.' }
    const layout = [
      { blockType: 'hero', heading: words.title, photo },
      text(3),
      { blockType: 'picture', photo, heading: 'Beside the picture' },
      ...['samples', 'pricing', 'faq'].map((blockType) => ({ blockType })),
      { blockType: 'callToAction', heading: 'Begin yours' },
    ]
    await must(
      n % 2 === 0
        ? staff.post('/api/pages?depth=0', { ...words, layout })
        : staff.post('/api/posts?depth=0', { ...words, cover: photo, layout: [text(8)] }),
    )
  }
}
