import { html } from 'hono/html'
import type { Letterhead } from '../brand/letterhead.ts'
import { signature } from '../brand/signature.ts'
import type { MailContent } from './mail-content.ts'
import {
  type Direction,
  directionOf,
  keepLeftToRight,
  splitAtRightToLeft,
} from './text-direction.ts'

// Mail programs read neither style sheets nor web fonts.
const SERIF = "Georgia,'Times New Roman',serif"
const SANS = "-apple-system,'Segoe UI',Helvetica,Arial,sans-serif"
const [PAPER, CARD, INK, QUIET, RULE] = ['#f6efe3', '#fffcf6', '#221a17', '#66584f', '#e4d8c5']

/** The name of the attachment that holds a song's sleeve. */
export const SLEEVE_ID = 'sleeve@mail'

type OpenedMail = MailContent & { code?: string }
type Markup = ReturnType<typeof html>

const STOP_QUESTION = 'Would you rather have no reminders or requests for a review?'

function unsubscribeLink({ unsubscribeToken }: MailContent, shopUrl: string): string | undefined {
  return unsubscribeToken && `${shopUrl}/unsubscribe/${unsubscribeToken}`
}

function row({ label, value, strong }: NonNullable<MailContent['rows']>[number]): Markup {
  const cell = `padding:9px 0;border-top:1px solid ${RULE};font-weight:${strong ? 700 : 400}`
  // prettier-ignore
  return html`<tr><td style="${cell}">${isolated(label)}</td><td align="right" dir="${directionOf(value)}" style="${cell}">${value}</td></tr>`
}

/** The shop's own sentences run left to right, and a name in them must not draw its neighbours in. */
function isolated(text: string): (string | Markup)[] {
  return splitAtRightToLeft(text).map((part, index) =>
    index % 2 ? html`<span dir="rtl">${part}</span>` : part,
  )
}

/** Each line runs its own way, and the rule stands on the side where the first one begins. */
function quoted(text: string): Markup {
  const whole = directionOf(text)
  const side = (direction: Direction): string => (direction === 'rtl' ? 'right' : 'left')
  const lines = text.split('\n').map((line) => {
    const direction = directionOf(line, whole)
    // prettier-ignore
    return html`<div dir="${direction}" style="text-align:${side(direction)};white-space:pre-wrap">${line || html`<br>`}</div>`
  })
  // prettier-ignore
  return html`<div style="margin:0 0 14px;padding-${side(whole)}:16px;border-${side(whole)}:3px solid ${RULE}">${lines}</div>`
}

function record({ title, artist }: NonNullable<MailContent['song']>): Markup {
  // prettier-ignore
  return html`<div style="margin:22px 0;padding:26px 20px 22px;background:${PAPER};border-radius:6px;text-align:center">
<img src="cid:${SLEEVE_ID}" width="220" alt="" style="max-width:100%;border-radius:3px">
<div dir="${directionOf(title)}" style="margin-top:12px;font:400 22px/1.25 ${SERIF}">${title}</div>
<div style="margin-top:4px;color:${QUIET}">by ${isolated(artist)}</div>
</div>`
}

function codeBox(code: string): Markup {
  // prettier-ignore
  return html`<div style="margin:22px 0;padding:20px 0;background:${PAPER};border-radius:6px;text-align:center;font:600 34px/1.2 ${SANS};letter-spacing:8px">${code}</div>`
}

function renderHtml(content: OpenedMail, brand: Letterhead, shopUrl: string): Markup {
  const { preview, heading, paragraphs, song, quote, rows, action, footnote } = content
  const { accent } = brand.palette
  const stop = unsubscribeLink(content, shopUrl)
  // prettier-ignore
  return html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${preview ? brand.name : heading}</title></head>
<body style="margin:0;padding:28px 12px;background:${PAPER};color:${INK};font:16px/1.55 ${SANS}">
${preview && html`<div style="display:none;max-height:0;overflow:hidden">${preview}</div>`}
<table role="presentation" align="center" width="100%" style="max-width:560px;table-layout:fixed;overflow-wrap:break-word">
<tr><td style="padding:0 8px 18px;font:600 24px ${SERIF};color:${accent}">${signature(brand, shopUrl)}</td></tr>
<tr><td style="padding:32px 28px;background:${CARD};border:1px solid ${RULE};border-radius:8px">
<h1 style="margin:0 0 18px;font:400 28px/1.2 ${SERIF}">${isolated(heading)}</h1>
${paragraphs.map((text) => html`<p style="margin:0 0 14px">${isolated(text)}</p>`)}
${content.code && codeBox(content.code)}
${song && record(song)}
${quote && quoted(quote)}
${rows && html`<table width="100%" style="margin:18px 0;border-collapse:collapse">${rows.map(row)}</table>`}
${action && html`<p style="margin:24px 0 8px"><a href="${shopUrl + action.path}" style="display:inline-block;padding:13px 26px;border-radius:24px;background:${accent};color:#ffffff;font-weight:600;text-decoration:none">${action.label}</a></p>`}
${footnote && html`<p style="margin:18px 0 0;font-size:14px;color:${QUIET}">${isolated(footnote)}</p>`}
</td></tr>
<tr><td style="padding:18px 8px;font-size:13px;color:${QUIET}">Questions? Write to ${brand.supportEmail}.${stop && html`<br>${STOP_QUESTION} <a href="${stop}" style="color:${QUIET}">Unsubscribe</a>`}</td></tr>
</table>
</body>
</html>`
}

function renderText(content: OpenedMail, brand: Letterhead, shopUrl: string): string {
  const { song, action } = content
  const stop = unsubscribeLink(content, shopUrl)
  const blocks = [
    content.preview,
    ...[content.heading, ...content.paragraphs].map(keepLeftToRight),
    content.code,
    song && keepLeftToRight(`“${song.title}”, by ${song.artist}`),
    content.quote?.replace(/^/gm, '> '),
    content.rows?.map(({ label, value }) => `${label}: ${value}`).join('\n'),
    action && `${action.label}:\n${shopUrl}${action.path}`,
    content.footnote,
    `${brand.name}\nQuestions? Write to ${brand.supportEmail}.`,
    stop && `${STOP_QUESTION} Unsubscribe:\n${stop}`,
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

export async function renderMail(
  content: OpenedMail,
  brand: Letterhead,
  shopUrl: string,
): Promise<{ html: string; text: string }> {
  return {
    html: String(await renderHtml(content, brand, shopUrl)),
    text: renderText(content, brand, shopUrl),
  }
}
