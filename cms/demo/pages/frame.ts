import { html } from 'hono/html'

export type Html = ReturnType<typeof html>

const LINKS = { '/': 'Shop', '/cms': 'CMS', '/demo/inbox': 'Inbox', '/demo': 'Logins' }

/** The page around everything under `/demo`. */
export function frame(title: string, section: keyof typeof LINKS, content: Html): Html {
  const links = Object.entries(LINKS).map(
    ([href, label]) =>
      html`<a href="${href}" aria-current="${href === section ? 'page' : 'false'}">${label}</a>`,
  )
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · Serenade demo</title>
        <link rel="icon" href="/favicon.svg" />
        <link rel="stylesheet" href="/demo/assets/demo.css" />
        <script type="module" src="/demo/assets/keep-fresh.js"></script>
      </head>
      <body>
        <header>
          <a class="brand" href="/demo"><img src="/favicon.svg" alt="" />Serenade <i>demo</i></a>
          <nav aria-label="Demo">${links}</nav>
        </header>
        <main>${content}</main>
      </body>
    </html>`
}
