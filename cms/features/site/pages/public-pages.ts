import type { PayloadRequest } from 'payload'
import { JOIN_PATH, OTHER_PAGES, pathOf } from '../../../domain/site/page-paths.ts'
import type { SearchText, Snapshot } from '../../../domain/site/snapshot.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { findForSite, findGlobalForSite } from '../../platform/publishing/site-reads.ts'
import { isReserved } from '../addresses/reserved.ts'
import { type Parts, readParts, type StoredPage } from '../blocks/read-parts.ts'
import { featuredSampleId } from '../samples/featured-sample.ts'
import { landingPages } from './landing-pages.ts'
import {
  publicHome,
  publicHowItWorks,
  publicJoin,
  publicLegalPage,
  publicOccasionPage,
} from './public-fixed-pages.ts'
import { publicOwnPage, publicPost } from './public-own-pages.ts'

type AtPath = [path: string, page: StoredPage]

function searchTexts(all: AtPath[], { fill, photo }: Parts): Record<string, SearchText> {
  const texts = all.map(([path, { meta }]): [string, SearchText] => [
    path,
    { title: fill(meta?.title), description: fill(meta?.description), photo: photo(meta?.image) },
  ])
  return Object.fromEntries(texts.filter(([, text]) => Object.values(text).some(Boolean)))
}

export async function publicPages(req: PayloadRequest): Promise<Partial<Snapshot>> {
  const home = await findGlobalForSite(req, 'home-page')
  const how = await findGlobalForSite(req, 'how-it-works-page')
  const join = await findGlobalForSite(req, 'join-page')
  const other = await findGlobalForSite(req, 'other-pages')
  const occasions = await landingPages(req)
  const legal = await findForSite(req, 'legal-pages')
  const posts = await findForSite(req, 'posts', { sort: ['-date', '-createdAt'] })
  const fixed: AtPath[] = [
    ['/', home],
    ['/how-it-works', how],
    [JOIN_PATH, join],
    ...occasions.map((page): AtPath => [`/${page.occasion}-songs`, page]),
    ...legal.map((page): AtPath => [`/${page.slug}`, page]),
    ...Object.entries(OTHER_PAGES).map(([name, { path }]): AtPath => [
      path,
      other[name as keyof typeof OTHER_PAGES] ?? {},
    ]),
  ]
  // A later release may want an address that a page has. Two pages at one would fail every build.
  const isFree = (path: string): boolean => !isReserved(path) && !fixed.some(([at]) => at === path)
  const written = await findForSite(req, 'pages', { sort: 'slug' })
  const pages = written.filter(({ slug }) => isFree(pathOf('pages', slug)))
  const all: AtPath[] = [
    ...fixed,
    ...pages.map((page): AtPath => [pathOf('pages', page.slug), page]),
    ...posts.map((post): AtPath => [pathOf('posts', post.slug), post]),
  ]
  const parts = await readParts(
    req,
    all.map(([, page]) => page),
  )

  return {
    home: {
      ...publicHome(home, parts),
      featuredSampleId: await featuredSampleId(req, idOf(home.featuredSample)),
    },
    howItWorks: publicHowItWorks(how, parts),
    join: publicJoin(join, parts),
    occasionPages: occasions.map((page) => publicOccasionPage(page, parts)),
    legalPages: legal.map((page) => publicLegalPage(page, parts)),
    pages: pages.map((page) => publicOwnPage('pages', page, parts)),
    blog: {
      heading: parts.fill(other.blog?.heading) || 'Behind the songs',
      intro: parts.fill(other.blog?.intro) || 'News, stories and advice on giving a song.',
      posts: posts.map((post) => publicPost(post, parts)),
    },
    searchTexts: searchTexts(all, parts),
    fictional: [...pages, ...posts].some(({ fictional }) => fictional),
  }
}
