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
    html: '<p>&lt;script&gt; <strong><em>Tom &amp; &lt;Co&gt;</em></strong></p>',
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
