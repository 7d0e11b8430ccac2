import type { PayloadRequest } from 'payload'
import type { PageOpening, Snapshot, TitledText } from '../../../domain/site/snapshot.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { referenceFiller } from '../copy/read-references.ts'
import { renderRichText } from '../copy/render-rich-text.ts'
import { landingPages } from './landing-pages.ts'

type PublicPages = Pick<Snapshot, 'home' | 'howItWorks' | 'occasionPages' | 'legalPages'>

export async function publicPages(req: PayloadRequest): Promise<PublicPages> {
  const fill = await referenceFiller(req)
  const { payload } = req
  const read = { depth: 0, req }
  const home = await payload.findGlobal({ slug: 'home-page', ...read })
  const how = await payload.findGlobal({ slug: 'how-it-works-page', ...read })
  const occasions = await landingPages(req)
  const legal = await payload.find({ collection: 'legal-pages', ...read })

  const titled = ({ title, text }: TitledText): TitledText => ({
    title: fill(title),
    text: fill(text),
  })
  const opening = ({ heading, intro, description }: PageOpening): PageOpening => ({
    heading: fill(heading),
    intro: fill(intro),
    description: fill(description),
  })
  const lines = (text: string): string[] =>
    text.split('\n').flatMap((line) => fill(line).trim() || [])
  const firstSample = await payload.find({ collection: 'samples', select: {}, limit: 1, ...read })

  return {
    home: {
      ...opening(home),
      featuredSampleId: idOf(home.featuredSample) ?? firstSample.docs[0]?.id ?? null,
      steps: home.steps.map(titled),
      pricing: titled(home.pricing),
      closing: titled(home.closing),
    },
    howItWorks: {
      ...opening(how),
      steps: how.steps.map((step) => ({ ...titled(step), points: lines(step.points ?? '') })),
      questions: how.questions.map(titled),
      closing: titled(how.closing),
    },
    occasionPages: occasions.map((page) => ({
      ...opening(page),
      occasion: page.occasion,
      summary: fill(page.summary),
      ideasTitle: fill(page.ideasTitle),
      ideas: page.ideas.map(titled),
      note: page.note ? fill(page.note) : null,
      closing: titled(page.closing),
    })),
    legalPages: legal.docs.map((page) => ({
      slug: page.slug,
      title: fill(page.title),
      description: fill(page.description),
      body: renderRichText(page.body, fill),
      updatedAt: page.updatedAt,
    })),
  }
}
