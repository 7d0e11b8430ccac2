import type { SleeveArt, StoryHelp, Tint } from '../../../domain/catalogue/occasions.ts'
import type { PublicOccasion } from '../../../domain/site/snapshot.ts'
import type { Occasion } from '../../../payload-types.ts'
import { seasonOf } from './season-field.ts'

interface Manner extends StoryHelp {
  /** A tint, and art and a title that suit it. */
  looks: [Look, ...Look[]]
  hint: string
  dedication: string
}
type Look = [Tint, SleeveArt, sleeveTitle: string]

const BRIGHT: Manner = {
  looks: [
    ['apricot', 'patterns', 'This One Is Yours'],
    ['sea', 'flowers', 'Only for You'],
    ['sky', 'arches', 'A Day to Keep'],
    ['honey', 'patterns', 'Worth a Song'],
    ['blush', 'flowers', 'With Your Name In It'],
    ['sea', 'arches', 'Here’s to You'],
  ],
  hint: 'In your own words',
  dedication: 'This one was written for you.',
  question: 'Who are they to you, and what do you want this song to tell them?',
  openers: ['This song is because', 'I will never forget', 'I want them to know', 'Thank you for'],
  moments: 'Names, places, dates or a private joke that belong in the song.',
}

const QUIET: Manner = {
  looks: [['sage', 'hills', 'Always Near']],
  hint: 'For someone missed',
  dedication: 'So that we always remember.',
  question: 'What were they like? What would you want others to know about them?',
  openers: ['I remember', 'They always loved', 'They taught me', 'I think of them when'],
  moments: 'A place they loved, a habit of theirs, the names of those who were close to them.',
}

/** Fills in whatever staff left empty. The key picks the look, so a renaming does not change it. */
export function describeOccasion(row: Occasion): Omit<PublicOccasion, 'onSale'> {
  // A preview may show a form that has neither yet.
  const [key, name] = [row.key || 'new', row.name || 'New occasion']
  const { looks, ...manner } = row.quiet ? QUIET : BRIGHT
  const sum = [...key].reduce((total, letter) => total + letter.charCodeAt(0), 0)
  const [tint, art, sleeveTitle] = looks[sum % looks.length] ?? looks[0]
  return {
    key,
    name,
    quiet: Boolean(row.quiet),
    tint: row.tint ?? tint,
    art: row.art ?? art,
    hint: row.hint || manner.hint,
    sleeveTitle: row.sleeveTitle || sleeveTitle,
    story: {
      question: row.question || manner.question,
      openers: row.openers?.length ? row.openers : manner.openers,
      moments: row.moments || manner.moments,
    },
    season: seasonOf(row.season),
    plural: row.plural || name,
    dedication: row.dedication || manner.dedication,
    landingPage: Boolean(row.landingPage),
  }
}
