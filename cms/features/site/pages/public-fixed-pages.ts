import type * as Site from '../../../domain/site/snapshot.ts'
import type {
  HomePage,
  HowItWorksPage,
  JoinPage,
  LegalPage,
  OccasionPage,
} from '../../../payload-types.ts'
import { publicSections } from '../blocks/public-sections.ts'
import type { Parts } from '../blocks/read-parts.ts'
import { renderRichText } from '../copy/render-rich-text.ts'

function titled({ title, text }: Site.TitledText, { fill }: Parts): Site.TitledText {
  return { title: fill(title), text: fill(text) }
}

function opening(page: Site.PageOpening, { fill }: Parts): Site.PageOpening {
  const { heading, intro, description } = page
  return { heading: fill(heading), intro: fill(intro), description: fill(description) }
}

export function publicHome(home: HomePage, parts: Parts): Omit<Site.HomeCopy, 'featuredSampleId'> {
  return {
    ...opening(home, parts),
    steps: home.steps.map((step) => titled(step, parts)),
    pricing: titled(home.pricing, parts),
    closing: titled(home.closing, parts),
    sections: publicSections(home, parts),
  }
}

export function publicHowItWorks(how: HowItWorksPage, parts: Parts): Site.HowItWorksCopy {
  const lines = (text?: string | null): string[] =>
    parts
      .fill(text)
      .split('\n')
      .flatMap((line) => line.trim() || [])
  return {
    ...opening(how, parts),
    steps: how.steps.map((step) => ({ ...titled(step, parts), points: lines(step.points) })),
    questions: how.questions.map((question) => titled(question, parts)),
    closing: titled(how.closing, parts),
  }
}

export function publicJoin(join: JoinPage, parts: Parts): Site.JoinCopy {
  return {
    ...opening(join, parts),
    points: (join.points ?? []).map((point) => titled(point, parts)),
    open: Boolean(join.open),
    closedNote: parts.fill(join.closedNote),
  }
}

export function publicOccasionPage(page: OccasionPage, parts: Parts): Site.OccasionPage {
  const { fill } = parts
  return {
    ...opening(page, parts),
    occasion: page.occasion,
    summary: fill(page.summary),
    ideasTitle: fill(page.ideasTitle),
    ideas: page.ideas.map((idea) => titled(idea, parts)),
    note: fill(page.note) || null,
    closing: titled(page.closing, parts),
    sections: publicSections(page, parts),
  }
}

export function publicLegalPage(page: LegalPage, { fill }: Parts): Site.LegalPage {
  return {
    slug: page.slug,
    title: fill(page.title),
    description: fill(page.description),
    body: renderRichText(page.body, fill),
    updatedAt: page.updatedAt,
  }
}
