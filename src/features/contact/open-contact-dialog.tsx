import { createRoot, type Root } from 'react-dom/client'
import { IslandBoundary } from '../../ui/island/IslandBoundary.tsx'
import { surviveTranslation } from '../../ui/island/survive-translation.ts'
import { ContactDialog } from './ContactDialog.tsx'

let root: Root | undefined

function render(open: boolean): void {
  if (!root) {
    const container = document.body.appendChild(document.createElement('div'))
    root = createRoot(container, { identifierPrefix: 'contact' })
    surviveTranslation(container, root)
  }
  root.render(
    <IslandBoundary>
      <ContactDialog open={open} onClose={() => render(false)} />
    </IslandBoundary>,
  )
}

export function openContactDialog(): void {
  render(true)
}
