import type { Root } from 'react-dom/client'

/** React's own record of what it has drawn. That of a text has the text as its props. */
interface Fiber {
  child: Fiber | null
  sibling: Fiber | null
  stateNode: unknown
  memoizedProps: unknown
}

/** The children that React believes an element to have, each with its props. */
type Drawn = Map<Node, unknown>

const EDITS = ['appendChild', 'insertBefore', 'removeChild'] as const

/** Undoes the translation of one element's own text. Elements stay put, and so keep the focus. */
function restore(parent: Element, drawn: Drawn): void {
  for (const node of [...parent.childNodes]) if (!drawn.has(node)) node.remove()
  let next = parent.firstChild
  for (const [node, props] of drawn) {
    if (node instanceof Text) node.data = String(props)
    if (node === next) next = next.nextSibling
    else parent.insertBefore(node, next)
  }
}

/** Shadows the ways in which React changes this element's children, until it first uses one. */
function restoreBeforeNextEdit(parent: Element, drawn: Drawn): void {
  const texts = [...drawn.keys()].filter((node) => node instanceof Text)
  function release(isReact: boolean): void {
    for (const name of EDITS) Reflect.deleteProperty(parent, name)
    for (const text of texts) Reflect.deleteProperty(text, 'nodeValue')
    if (isReact) restore(parent, drawn)
  }
  for (const name of EDITS) {
    Reflect.set(parent, name, (node: Node, before: Node | null) => {
      release(node.nodeName !== 'FONT')
      return parent[name](node, before)
    })
  }
  for (const text of texts) {
    Object.defineProperty(text, 'nodeValue', {
      configurable: true,
      get: () => text.data,
      set(value: string) {
        release(true)
        text.data = value
      },
    })
  }
}

function collect(first: Fiber | null, drawn: Drawn): Drawn {
  for (let fiber = first; fiber; fiber = fiber.sibling) {
    const { stateNode: node, child } = fiber
    if (node instanceof Node) drawn.set(node, fiber.memoizedProps)
    if (node instanceof Element) inspect(node, child)
    // A portal's children lie elsewhere.
    else if (!(node as { containerInfo?: Node } | null)?.containerInfo) collect(child, drawn)
  }
  return drawn
}

function inspect(parent: Element, first: Fiber | null): void {
  const drawn = collect(first, new Map())
  const isSwapped = (node: Node): boolean => node instanceof Text && node.parentNode !== parent
  if ([...drawn.keys()].some(isSwapped)) restoreBeforeNextEdit(parent, drawn)
}

/**
 * A browser's translator joins text nodes and swaps them for `<font>` elements. React would go on
 * writing a new total to the old node, and crash on removing it. So an element gets its own nodes back
 * just before React changes them, and the translator then sees new text. Other pages are not touched.
 */
export function surviveTranslation(container: Element, root: Root): void {
  const { _internalRoot: tree } = root as Root & { _internalRoot: { current: Fiber } }
  new MutationObserver((changes) => {
    const removed = changes.flatMap(({ removedNodes }) => [...removedNodes])
    if (removed.some((node) => node instanceof Text)) inspect(container, tree.current.child)
  }).observe(container, { childList: true, subtree: true })
}
