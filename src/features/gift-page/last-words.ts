import type { ReadyGift } from '../../../cms/domain/giving/gift.ts'
import { fill, slot } from './slots.ts'

const LONG_DEDICATION = 90

/** Words that would push the player off the screen are set smaller, and their lines run together. */
function fitToScreen(): void {
  const [words, deck] = [slot('last-words'), slot('player')]
  words.removeAttribute('data-tight')
  words.toggleAttribute('data-tight', deck.offsetTop + deck.offsetHeight > innerHeight)
}

/** The whole dedication, never cut short, since a TV has no page below to read on in. */
export function showLastWords({ dedication, signature, title }: ReadyGift): void {
  const words = dedication || title
  fill({ 'last-words': words, 'last-name': signature })
  slot('last-words').toggleAttribute('data-long', words.length > LONG_DEDICATION)
  fitToScreen()
  addEventListener('resize', fitToScreen)
}
