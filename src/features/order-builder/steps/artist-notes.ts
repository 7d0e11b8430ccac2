import { languageName } from '../../../../cms/domain/artists/languages.ts'
import type { Artists } from '../use-artists.ts'

/** Why the buyer cannot have the artist whom they chose. */
export function goneNote({ chosen }: Artists): string {
  return (
    chosen?.obstacle ?? `${chosen?.name ?? 'The artist you chose'} cannot take a new song just now.`
  )
}

/** Nobody is left to sing in the language that was asked for. */
export function languageNote(
  { current, data, chosen }: Artists,
  language: string,
): string | undefined {
  if (!language || !current || chosen?.availability || data?.languages.includes(language))
    return undefined
  return `No artist in this style can sing in ${languageName(language)} just now. Please choose another language or style.`
}
