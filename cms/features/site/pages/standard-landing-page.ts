import type { Theme } from '../../../domain/catalogue/occasions.ts'
import type { LandingWords } from './starter/occasions.ts'

/** The name only ever stands before "songs", where one in any language or script reads well. */
function brightPage(name: string): Omit<LandingWords, 'occasion'> {
  return {
    heading: `${name} songs, written from your story`,
    intro:
      'Tell us who it is for and why the day matters. An artist turns your words into a song that nobody else will ever be given.',
    description: `Custom ${name} songs, written and recorded from your own story by a real artist. From {{lowest price}}.`,
    summary: 'A song of their own, made from what only you know.',
    ideasTitle: 'Perfect For',
    ideas: [
      {
        title: 'The moment itself',
        text: 'Press play when everyone is together, say nothing, and wait for them to hear their own name.',
      },
      {
        title: 'A gift from all of you',
        text: 'Share one link, collect a memory from each friend or relative, and choose the ones that the artist gets.',
      },
      {
        title: 'Someone far away',
        text: 'Send a private page that opens at the hour you choose, wherever they happen to be.',
      },
    ],
    note: null,
    closing: {
      title: 'Start with one memory',
      text: 'A few sentences are enough, and your song will be ready in {{delivery range}}.',
    },
  }
}

/** It suits a person and a pet alike. */
function quietPage(name: string): Omit<LandingWords, 'occasion'> {
  return {
    heading: 'A song to keep them close',
    intro:
      'Tell us about them, in whatever words you have. An artist will take care of those words and return them to you as a song.',
    description: `${name} songs, written with care from your memories, to share or to keep for yourself.`,
    summary: 'A gentle way to remember.',
    ideasTitle: 'A Gentle Tribute',
    ideas: [
      {
        title: 'For saying goodbye',
        text: 'A few minutes in which nobody has to find the words, because the song has them.',
      },
      {
        title: 'For the small things',
        text: 'Their habits, their favourite place, the sound of them in the house, kept somewhere safe.',
      },
      {
        title: 'For someone who is grieving',
        text: 'When you do not know what to say, a song can tell them that you remember too.',
      },
    ],
    note: 'We know this may be hard to write. A few lines are enough, and you can stop and come back to them. If there is anything you would rather the song did not mention, tell us and it will be left out.',
    closing: { title: 'Whenever you are ready', text: 'There is no right time for this.' },
  }
}

/** What an occasion's page says until staff write their own. */
export function standardLandingPage({
  key,
  name,
  quiet,
}: Pick<Theme, 'key' | 'name' | 'quiet'>): LandingWords {
  // Braces in a name would be taken for a reference.
  const plain = name.replace(/[{}]/g, '')
  return { occasion: key, ...(quiet ? quietPage(plain) : brightPage(plain)) }
}
