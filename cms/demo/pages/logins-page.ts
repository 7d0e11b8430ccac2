import { html } from 'hono/html'
import { generateSync } from 'otplib'
import { ARTISTS, DEMO_ARTIST, OTHER_ARTIST_LOGINS } from '../content/words/artists.ts'
import type { DemoFile } from '../demo-file.ts'
import type { DemoAccount, DemoAccounts } from '../demo-secrets.ts'
import { TEST_CARDS } from '../payments/test-cards.ts'
import { frame, type Html } from './frame.ts'

const PURPOSES: Record<keyof DemoAccounts, string> = {
  customer: 'Orders songs, then plays and downloads them. You can also sign up afresh.',
  artist: `Accepts orders and uploads songs in the studio, as the fictional ${ARTISTS[DEMO_ARTIST].name}.`,
  admin: 'Runs the shop: uploads songs, sets prices, makes refunds.',
  editor: 'Edits artists, samples and FAQs, and approves reviews. Sees no orders.',
  support: 'Answers customers, corrects their orders and ships parcels. Moves no money.',
}

function codeRow(role: string, secret: string): Html {
  return html`<dt>Two-factor code</dt>
    <dd><code class="code" id="${role}-code" data-fresh>${generateSync({ secret })}</code></dd>`
}

function accountCard(role: string, purpose: string, account: DemoAccount): Html {
  return html`<section class="card" aria-labelledby="${role}">
    <h2 id="${role}">${role}</h2>
    <p>${purpose}</p>
    <dl>
      <dt>Email</dt>
      <dd><code>${account.email}</code></dd>
      <dt>Password</dt>
      <dd><code>${account.password}</code></dd>
      ${account.totpSecret && codeRow(role, account.totpSecret)}
    </dl>
  </section>`
}

function otherArtists(): Html {
  const rows = OTHER_ARTIST_LOGINS.map(
    ({ name, email }) => html`<li><code>${email}</code><span>${name}</span></li>`,
  )
  return html`<h2>The other artists</h2>
    <p>
      An order goes to the artist who was chosen or matched. Each has the artist's password above.
    </p>
    <ul class="card rows test-cards">
      ${rows}
    </ul>`
}

function testCards(): Html {
  const rows = TEST_CARDS.map(
    ({ number, label }) =>
      html`<li><code>${number.replace(/\d{4}\B/g, '$& ')}</code><span>${label}</span></li>`,
  )
  return html`<h2>Test cards</h2>
    <p>No money moves. Use any future expiry date, any CVC and any postal code.</p>
    <ul class="card rows test-cards">
      ${rows}
    </ul>`
}

export function loginsPage({ accounts }: DemoFile): Html {
  const cards = Object.entries(PURPOSES).map(([role, purpose]) =>
    accountCard(role, purpose, accounts[role as keyof DemoAccounts]),
  )
  return frame(
    'Logins',
    '/demo',
    html`<h1>Try the shop from <i>every side</i></h1>
      <p class="lead">
        Order a song as a customer, deliver it as the admin, and read the shop's mail in the
        <a href="/demo/inbox">inbox</a>. A private window lets you be two people at once.
      </p>
      <p><a class="button" href="/auth" target="_blank">Log in, in a new tab</a></p>
      <div class="accounts">${cards}</div>
      <p>A two-factor code works once. A new one appears here every 30 seconds.</p>
      ${testCards()} ${otherArtists()}`,
  )
}
