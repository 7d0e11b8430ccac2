import type { Genre } from '../../../cms/domain/catalogue/genres.ts'
import type { Occasion } from '../../../cms/domain/catalogue/occasions.ts'
import type { BuilderStep } from '../../../cms/domain/orders/draft.ts'

export const STEP_LABELS: Record<BuilderStep, string> = {
  occasion: 'Occasion',
  style: 'Style',
  artist: 'Artist',
  story: 'Story',
  package: 'Package',
  review: 'Review',
}

type Opening = [heading: string, intro: string]

const OPENINGS: Record<BuilderStep, Opening> = {
  occasion: ['What is the occasion?', 'Every song starts with a reason. Choose the closest one.'],
  style: ['How should it sound?', 'Think of what they turn up when it comes on in the car.'],
  artist: ['Who should sing it?', 'Listen and choose a voice, or leave the choice to us.'],
  story: ['Tell us the story', 'Write as you would talk. The rhymes are the artist’s job.'],
  package: ['Choose your package', 'Each is written and recorded for this story alone.'],
  review: ['Review your order', 'One last look before it goes to the studio.'],
}

const MEMORIAL_OPENINGS: Partial<Record<BuilderStep, Opening>> = {
  style: ['How should it sound?', 'Perhaps the music they loved, or the music that comforts you.'],
  story: ['Tell us about them', 'Take the time you need. A few plain words are enough.'],
  review: ['Review your order', 'Read it through when you are ready. You can change any part.'],
}

export function openingOf(step: BuilderStep, occasion: Occasion | null): Opening {
  return (occasion === 'memorial' && MEMORIAL_OPENINGS[step]) || OPENINGS[step]
}

/** The title on each occasion's sleeve, and the line under its name. */
export const OCCASION_TILES: Record<Occasion, { title: string; line: string }> = {
  wedding: { title: 'The First Dance', line: 'For the day, and after' },
  birthday: { title: 'Another Year of You', line: 'For one of a kind' },
  anniversary: { title: 'Still You', line: 'For the years so far' },
  memorial: { title: 'Always Near', line: 'For someone missed' },
  graduation: { title: 'Look How Far', line: 'For all it took' },
  other: { title: 'Just Because', line: 'For any reason at all' },
}

export const GENRE_LINES: Record<Genre, string> = {
  pop: 'Bright and catchy',
  rock: 'Guitars, turned up',
  country: 'A story told straight',
  rnb: 'Smooth and soulful',
  acoustic: 'One voice, up close',
  hiphop: 'Wordplay on a beat',
  latin: 'Made for dancing',
  reggae: 'Sunny, unhurried',
  softrock: 'Warm and familiar',
  indie: 'A little offbeat',
  folk: 'Honest, handmade',
  christian: 'Faith and gratitude',
  other: 'Say so in your story',
}

export interface StoryHelp {
  /** Stands in the empty story box. */
  question: string
  /** First words, for someone who does not know how to begin. */
  openers: string[]
  moments: string
}

export const STORY_HELP: Record<Occasion, StoryHelp> = {
  wedding: {
    question: 'How did it begin, and when was it clear that this was for good?',
    openers: [
      'It all began when',
      'The moment I knew was',
      'Everyone laughs about',
      'My promise is',
    ],
    moments: 'The first date, the proposal, a place or a date that belongs in the song.',
  },
  birthday: {
    question: 'What makes them who they are? What would their friends say first?',
    openers: [
      'They are known for',
      'We still laugh about',
      'I admire how',
      'This year I wish them',
    ],
    moments: 'A nickname, a saying, the age they are turning, a day you both remember.',
  },
  anniversary: {
    question: 'What have the years held, and what has never changed?',
    openers: ['We first met', 'Together we got through', 'I still love how', 'I look forward to'],
    moments: 'How many years, a first home, a journey, a small daily habit.',
  },
  memorial: {
    question: 'What were they like? What would you want others to know about them?',
    openers: ['I remember', 'They always said', 'They taught me', 'I think of them when'],
    moments: 'A place they loved, a saying, the names of those who were close to them.',
  },
  graduation: {
    question: 'What did it take to get here, and what comes next?',
    openers: [
      'Ever since they were small',
      'The hardest part was',
      'I was proudest when',
      'I hope',
    ],
    moments: 'The school, the subject, a late night, someone who helped on the way.',
  },
  other: {
    question: 'Who are they to you, and what do you want this song to tell them?',
    openers: [
      'This song is because',
      'I will never forget',
      'I want them to know',
      'Thank you for',
    ],
    moments: 'Names, places, dates or a private joke that belong in the song.',
  },
}
