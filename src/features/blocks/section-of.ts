import type { Section } from '../../../cms/domain/site/snapshot.ts'

export type SectionOf<Kind extends Section['kind']> = Section & { kind: Kind }

/** What staff chose, in their order and as far as it is public, or else the usual. */
export function chosenFrom<Item extends { id: string }>(
  all: Item[],
  { chosen }: { chosen: string[] },
  usual: Item[],
): Item[] {
  if (chosen.length === 0) return usual
  return [...new Set(chosen)].flatMap((id) => all.find((item) => item.id === id) ?? [])
}
