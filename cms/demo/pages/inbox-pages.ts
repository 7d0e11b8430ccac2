import { Hono } from 'hono'
import { html, raw } from 'hono/html'
import { frame, type Html } from './frame.ts'

const PAGE_SIZE = 50

/** The fields that we read from maildev's API. */
interface Mail {
  id: string
  time: string
  read: boolean
  subject: string
  to: { address: string }[]
  html?: string
  text?: string
}

function recipients(mail: Mail): string {
  return mail.to.map(({ address }) => address).join(', ')
}

function sentAt(mail: Mail): string {
  return new Date(mail.time).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })
}

function listPage(mails: Mail[], search: string, olderLink: string | undefined): Html {
  const rows = mails.map(
    (mail) =>
      html`<li>
        <a href="/demo/inbox/${mail.id}" class="${mail.read ? '' : 'unread'}">
          <strong>${mail.subject}</strong>
          <span>${recipients(mail)}</span>
          <time>${sentAt(mail)}</time>
        </a>
      </li>`,
  )
  const nothing = search
    ? 'No mail matches that. Try a part of the address.'
    : 'No mail yet. Ask the shop for a login code, and it appears here.'
  return frame(
    'Inbox',
    '/demo/inbox',
    html`<h1>Inbox</h1>
      <p class="lead">Whatever the shop sends, to anyone, arrives here and goes no further.</p>
      <form role="search">
        <label for="search">Address or words</label>
        <input id="search" name="search" type="search" maxlength="200" value="${search}" />
        <button class="button">Search</button>
      </form>
      <ul class="card rows mails" id="mails" data-fresh>
        ${rows.length > 0 ? rows : html`<li>${nothing}</li>`}
      </ul>
      ${olderLink && html`<p><a href="${olderLink}">Older mail</a></p>`}`,
  )
}

function mailPage(mail: Mail): Html {
  // maildev has sanitised the HTML; the shadow root keeps its styles and ours apart.
  const body = mail.html
    ? html`<div class="mail"><template shadowrootmode="open">${raw(mail.html)}</template></div>`
    : html`<pre class="card">${mail.text}</pre>`
  return frame(
    mail.subject,
    '/demo/inbox',
    html`<p><a href="/demo/inbox">All mail</a></p>
      <h1 class="subject">${mail.subject}</h1>
      <p>To ${recipients(mail)} · ${sentAt(mail)}</p>
      ${body}`,
  )
}

export function noticePage(text: string): Html {
  return frame(
    'Inbox',
    '/demo/inbox',
    html`<h1>Inbox</h1>
      <p class="lead">${text}</p>`,
  )
}

/** The demo's mail, read from maildev, whose own pages need a port of their own. */
export function inboxPages(inboxUrl: string): Hono {
  return new Hono()
    .get('/', async (context) => {
      const search = context.req.query('search')?.trim().slice(0, 200) ?? ''
      const skip = Math.max(0, Number.parseInt(context.req.query('skip') ?? '') || 0)
      const query = (from: number): URLSearchParams =>
        new URLSearchParams({ search, skip: `${from}` })
      const response = await fetch(
        `${inboxUrl}/api/email/summary?${query(skip)}&limit=${PAGE_SIZE}`,
      )
      const { items, total } = (await response.json()) as { items: Mail[]; total: number }
      const next = skip + PAGE_SIZE
      return context.html(listPage(items, search, next < total ? `?${query(next)}` : undefined))
    })
    .get('/:id{[\\w-]+}', async (context) => {
      const response = await fetch(`${inboxUrl}/api/email/${context.req.param('id')}`)
      const mail = (await response.json()) as Mail
      if (!mail.id) return context.html(noticePage('There is no such mail.'), 404)
      return context.html(mailPage(mail))
    })
    .onError((_error, context) =>
      context.html(noticePage('The inbox is not answering. Try again in a moment.'), 503),
    )
}
