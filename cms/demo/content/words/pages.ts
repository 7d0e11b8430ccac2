import { markdown } from '../../../features/site/copy/rich-text-field.ts'
import type { Page } from '../../../payload-types.ts'

type Layout = NonNullable<Page['layout']>

export const LABEL_PAGE = {
  title: 'Inside the label',
  layout: (portrait: string | null): Layout => [
    {
      blockType: 'hero',
      heading: 'A small label with one listener in mind',
      text: 'Most songs are written for everybody. Ours are written for somebody.',
      buttonLabel: 'Create Your Song',
    },
    {
      blockType: 'richText',
      body: markdown(`## It began at a kitchen table

A friend asked for a song for her father's seventieth, and sent a page of notes: the green van, the allotment, the way he says goodbye three times on the phone. All three went into the chorus.

He asked to hear it again before it had finished. We have been making records for one person at a time ever since.`),
    },
    {
      blockType: 'picture',
      photo: portrait ?? '',
      heading: 'One artist, from first line to last note',
      text: 'Whoever reads your story also writes the song and sings it. If they want to know more about the green van, they ask you.',
    },
    { blockType: 'artists' },
    { blockType: 'faq' },
    { blockType: 'callToAction', heading: 'Who is your one listener?' },
  ],
}

export const POSTS = [
  {
    title: 'What to tell a songwriter',
    intro: 'You need no rhymes and no plot. Three small, true things are enough for a chorus.',
    body: `People worry that their story is too ordinary. It never is. “She is kind” could be anyone, but “she warms your coat on the radiator” is one person in the world.

## Start with these

1. Something that they always say.
2. A place that belongs to the two of you.
3. A day that you would both like to have again.

## Then say what to leave out

A nickname that they have outgrown, or a year that nobody talks about: tell your artist, and it stays out of the song. When you have a few lines, [begin your song](/create).`,
  },
  {
    title: 'Three ways to press play',
    intro: 'The song is ready. Now comes the part that you will both remember.',
    body: `## In the car

Put it between two songs that they know, and keep your eyes on the road. Most people notice at their own name.

## At the table

Wait until the plates are cleared. Say only that you would like everyone to hear something.

## From far away

Send the gift page, set to open on the morning itself, and stay near your phone.`,
  },
  {
    title: 'Choosing a sound for someone else',
    intro: 'Forget what suits the occasion, and think of what they sing while washing up.',
    body: `A wedding song need not be a ballad, and a birthday song need not be loud. The right genre is the one that they already love.

> Ask what they played at seventeen. It is hardly ever wrong.

If you are torn between two, [listen to a few samples](/samples) and picture their face.`,
  },
]
