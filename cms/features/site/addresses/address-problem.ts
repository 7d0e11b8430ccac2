import type { PayloadRequest, Where } from 'payload'
import { BLOG_PATH, type PageKind } from '../../../domain/site/page-paths.ts'
import { PUBLISHED } from '../../platform/publishing/drafts.ts'
import { isReserved } from './reserved.ts'

const NOUNS: Record<PageKind, string> = { pages: 'page', posts: 'post' }

/** A page holds both the address that visitors see and the one in its draft. */
export async function holderOf(
  req: PayloadRequest,
  path: string,
  except?: unknown,
): Promise<string | null> {
  const inBlog = path.startsWith(`${BLOG_PATH}/`)
  const collection = inBlog ? 'posts' : 'pages'
  const slug: Where = { slug: { equals: path.slice(inBlog ? BLOG_PATH.length + 1 : 1) } }
  for (const draft of [false, true]) {
    const where = draft ? slug : { ...slug, ...PUBLISHED }
    const select = { title: true } as const
    const { docs } = await req.payload.find({ collection, where, draft, select, depth: 0, req })
    const other = docs.find(({ id }) => id !== except)
    if (other) return `the ${NOUNS[collection]} “${other.title}”`
  }
  return null
}

async function isLandingPage(req: PayloadRequest, path: string): Promise<boolean> {
  const key = /^\/(.+)-songs$/.exec(path)?.[1]
  if (!key) return false
  const all = { pagination: false, depth: 0, select: { occasion: true }, req } as const
  const { docs } = await req.payload.find({ collection: 'occasion-pages', ...all })
  if (docs.some(({ occasion }) => occasion === key)) return true
  const where = { key: { equals: key }, landingPage: { equals: true } }
  return (await req.payload.count({ collection: 'occasions', where, req })).totalDocs > 0
}

/** Why nothing new can be at this path, if so. `except` is the id of the page that asks. */
export async function addressProblem(
  req: PayloadRequest,
  path: string,
  except?: unknown,
): Promise<string | null> {
  if (isReserved(path)) return `${path} is reserved for the shop’s own pages.`
  if (await isLandingPage(req, path)) return `${path} is reserved for that occasion’s page.`
  const holder = await holderOf(req, path, except)
  return holder && `${path} is taken by ${holder}.`
}
