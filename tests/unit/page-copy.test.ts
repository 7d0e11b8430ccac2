import { expect, test } from 'vitest'
import { fillReferences, referenceProblem } from '../../cms/features/site/copy/references.ts'
import { renderRichText } from '../../cms/features/site/copy/render-rich-text.ts'
import { OCCASION_PAGES } from '../../cms/features/site/pages/starter/occasions.ts'

const references = new Map([
  ['extra verse price', '$15'],
  ['brand name', 'Tom & <Co>'],
])
const fill = (text) => fillReferences(text, references)
const text = (words, format = 0) => ({ type: 'text', text: words, format })
const link = (url) => ({ type: 'link', fields: { url }, children: [text('here')] })
const render = (...children) =>
  renderRichText({ root: { type: 'root', children: [{ type: 'paragraph', children }] } }, fill)

test('an editor may type a reference in any case, with stray spaces or hyphens', () => {
  expect(fill('Only {{ Extra-Verse  PRICE }}.')).toBe('Only $15.')
})

test('an editor is told which reference is unknown or unfinished', () => {
  expect(referenceProblem('{{brand name}} {{gold price}}', references)).toContain('{{gold price}}')
  expect(referenceProblem('From {{brand name}', references)).toContain('needs {{ before it')
  expect(referenceProblem('From {{brand name}}', references)).toBeNull()
})

test('what staff type stays text on the page, references included', () => {
  expect(render(text('<script> '), text('{{brand name}}', 3))).toEqual({
    html: '<p>&lt;script&gt; <em><strong>Tom &amp; &lt;Co&gt;</strong></em></p>',
    text: '<script> Tom & <Co>',
  })
})

test.each([
  ['/faq?a="b"', '<p><a href="/faq?a=&quot;b&quot;">here</a></p>'],
  ['www.example.com/songs', '<p><a href="https://www.example.com/songs">here</a></p>'],
  ['javascript:alert(1)', '<p>here</p>'],
])('a link to %s is made safe', (url, html) => {
  expect(render(link(url)).html).toBe(html)
})

test('someone in mourning meets no exclamation mark and no hurry', () => {
  const memorial = OCCASION_PAGES.find(({ occasion }) => occasion === 'memorial')
  expect(JSON.stringify(memorial)).not.toMatch(/!|rush|hurry|today/i)
})

test('a link to an e-mail address stays, and so does "open in new tab"', () => {
  for (const url of ['hello@example.com', 'hello%40example.com', 'mailto:hello@example.com']) {
    expect(render(link(url)).html).toBe('<p><a href="mailto:hello@example.com">here</a></p>')
  }
  const inNewTab = { ...link(''), fields: { url: 'https://example.com', newTab: true } }
  expect(render(inNewTab).html).toMatch(/<a href="https:\/\/example.com"[^>]* target="_blank"/)
})

test('a numbered list keeps its first number, and sub-points take none of its numbers', () => {
  const item = (child) => ({ type: 'listitem', children: [child] })
  const list = (start, ...items) => {
    return { type: 'list', tag: 'ol', listType: 'number', start, children: items.map(item) }
  }
  const steps = list(3, text('Tell'), list(1, text('Names')), text('Listen'))
  const { html } = renderRichText({ root: { type: 'root', children: [steps] } }, fill)
  expect(html.replace(/ class="[^"]*"/g, '')).toBe(
    '<ol><li value="3">Tell<ol><li>Names</li></ol></li><li>Listen</li></ol>',
  )
})
