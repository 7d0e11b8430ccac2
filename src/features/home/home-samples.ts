import { snapshot } from '../../content/snapshot.ts'

const { samples, home } = snapshot

export const featuredSample = samples.find(({ id }) => id === home.featuredSampleId)

const others = samples.filter((sample) => sample !== featuredSample)

/** The first song of each occasion, so that the few on the home page show the shop's range. */
export const rangeOfSamples = [...Map.groupBy(others, ({ occasion }) => occasion).values()]
  .flatMap((group) => group.slice(0, 1))
  .slice(0, 4)
