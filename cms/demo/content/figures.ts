import type { PayloadRequest } from 'payload'

const FIGURES = { songs: 10_000, customers: 5000, rating: 4.9 }

export async function addFigures(req: PayloadRequest): Promise<void> {
  await req.payload.updateGlobal({ slug: 'figures', data: FIGURES, req })
}

/** A figure that staff have changed is theirs, and stays. */
export async function removeFigures(req: PayloadRequest): Promise<void> {
  const stated = await req.payload.findGlobal({ slug: 'figures', req })
  const names = Object.keys(FIGURES) as (keyof typeof FIGURES)[]
  const invented = names.filter((name) => stated[name] === FIGURES[name])
  const data = Object.fromEntries(invented.map((name) => [name, null]))
  await req.payload.updateGlobal({ slug: 'figures', data, req })
}
