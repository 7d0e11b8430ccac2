import { BLOG_PATH } from '../../../cms/domain/site/page-paths.ts'
import { snapshot } from '../../content/snapshot.ts'
import { createListing } from '../listing/listing.ts'

export const postListing = createListing(BLOG_PATH.slice(1), snapshot.blog.posts, [])
export const POST_GRID = 'grid gap-x-8 gap-y-12 sm:grid-cols-2 lg:grid-cols-3'
