/** The language of the site, and of a song for which no other is asked. */
export const USUAL_LANGUAGE = 'en'

export const UNKNOWN_LANGUAGE = 'Please choose a language from the list'

/** An artist who has named no language sings in the usual one. */
export function languagesOffered(named: readonly string[]): readonly string[] {
  return named.length > 0 ? named : [USUAL_LANGUAGE]
}

/** An order that asks for no language can go to anyone. */
export function singsIn(named: readonly string[], wanted: string | null | undefined): boolean {
  return !wanted || languagesOffered(named).includes(wanted)
}
