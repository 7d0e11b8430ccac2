import rss from '@astrojs/rss'
import { escapeMarkup } from '../../../cms/artwork/markup.ts'
import { BLOG_PATH } from '../../../cms/domain/site/page-paths.ts'
import { absoluteUrl } from '../../content/addresses.ts'
import { snapshot } from '../../content/snapshot.ts'

const POSTS_IN_FEED = 50

export function GET(): Promise<Response> {
  const { brand, blog } = snapshot
  return rss({
    title: `${brand.name}: ${blog.heading}`,
    description: blog.intro,
    site: absoluteUrl(BLOG_PATH),
    trailingSlash: false,
    items: blog.posts.slice(0, POSTS_IN_FEED).map(({ title, summary, path, date }) => ({
      title,
      // Feed readers take a description for HTML.
      description: escapeMarkup(summary),
      link: absoluteUrl(path),
      pubDate: new Date(date),
    })),
  })
}
